export interface Decoded {
  text: string;
  /** False when Windows-1252 was assumed, which garbles the letters of any other code page. */
  isUnicode: boolean;
}

/** Text as Notepad saves it: a byte order mark decides; then strict UTF-8; then Windows-1252. */
export function decode(bytes: Uint8Array): Decoded {
  const [first, second] = bytes;
  const unicode = (decoder: TextDecoder): Decoded => ({ text: decoder.decode(bytes), isUnicode: true });
  // ASCII in UTF-16 has a zero in every pair, which gives away a file that has no mark.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return unicode(new TextDecoder('utf-16le'));
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return unicode(new TextDecoder('utf-16be'));
  try {
    return unicode(new TextDecoder('utf-8', { fatal: true }));
  } catch {
    // Without `stream`, Node 20 takes bytes 0x80 to 0x9F for control codes.
    return { text: new TextDecoder('windows-1252').decode(bytes, { stream: true }), isUnicode: false };
  }
}

export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).text;
}
