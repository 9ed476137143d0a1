import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const CODE_PAGES = `cp874 cp932 gb18030 cp949 big5hkscs
  cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258`.split(/\s+/);

/** Text as Notepad or Excel saves it. `codePage` names the encoding that was taken, unless that is Unicode. */
export function decoded(bytes: Uint8Array): { text: string; codePage?: string } {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...CODE_PAGES],
    maxBytes: bytes.length || 1,
  });
  // The detector gives no name to a file that is not text, which the reader then refuses.
  const name = encoding?.replace(/-SIG$/, '') ?? 'utf-8';
  return { text: iconv.decode(bytes, name), ...(!UNICODE.includes(name.toLowerCase()) && { codePage: name }) };
}
