import { isUtf8 } from 'node:buffer';
import type { WorldFile } from '../../renderer/games/jewel-thief/contract';

type Text = Pick<WorldFile, 'text' | 'codePage'>;

/** The detector and its tables take some 30 MB, and most worlds never need them. */
const encodings = (): Promise<typeof import('./encodings')> => import('./encodings');

/** UTF-16 with no mark can pass for UTF-8, but for its zeros. */
const isPlain = (bytes: Uint8Array): boolean => isUtf8(bytes) && !bytes.includes(0);
const MARK = Buffer.from('\uFEFF');

/** Text as Notepad or Excel saves it. `codePage` names the encoding that was taken, unless that is Unicode. */
export async function decoded(bytes: Uint8Array): Promise<Text> {
  return isPlain(bytes) ? { text: new TextDecoder().decode(bytes) } : (await encodings()).detected(bytes);
}

/** In the form of Unicode that a file already has, and otherwise as UTF-8. Only an undo asks for a code page again. */
export async function encodedLike(old: Uint8Array | null, { text, codePage }: Text): Promise<Uint8Array> {
  if (codePage) return (await encodings()).inCodePage(text, codePage);
  if (old && !isPlain(old)) return (await encodings()).inUnicodeLike(old, text);
  const isMarked = old !== null && MARK.equals(old.subarray(0, MARK.length));
  return Buffer.from(isMarked ? `${MARK}${text}` : text);
}
