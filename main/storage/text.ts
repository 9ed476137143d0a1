/** Text as Notepad saves it: a byte order mark decides; then strict UTF-8; then Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // ASCII in UTF-16 has a zero in every pair, which gives away a file that has no mark.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 takes bytes 0x80 to 0x9F for control codes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
