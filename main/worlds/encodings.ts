import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const CODE_PAGES = `cp874 cp932 gb18030 cp949 big5hkscs
  cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258`.split(/\s+/);

function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...CODE_PAGES],
    maxBytes: bytes.length || 1,
  });
  // The detector gives no name to a file that is not text, which the reader then refuses.
  return encoding ?? 'utf-8';
}

export function detected(bytes: Uint8Array): { text: string; codePage?: string } {
  const name = encodingOf(bytes).replace(/-SIG$/, '');
  return { text: iconv.decode(bytes, name), ...(!UNICODE.includes(name.toLowerCase()) && { codePage: name }) };
}

export const inCodePage = (text: string, codePage: string): Uint8Array => iconv.encode(text, codePage);

export function inUnicodeLike(old: Uint8Array, text: string): Uint8Array {
  const name = encodingOf(old).toLowerCase();
  if (name === 'utf-16') return iconv.encode(text, old[0] === 0xfe ? 'utf-16be' : 'utf-16le', { addBOM: true });
  return iconv.encode(text, name.startsWith('utf-16') ? name : 'utf-8', { addBOM: name === 'utf-8-sig' });
}
