const OPENING_BYTES = 1024;

/** A browser knows a PNG or a JPEG by its bytes, but must be told of an SVG. Show it only in an `img`, where it can run and fetch nothing. */
export function pictureBlob(bytes: Uint8Array): Blob {
  const isMarkup = /^[\s\0\uFFFD]*</.test(new TextDecoder().decode(bytes.subarray(0, OPENING_BYTES)));
  return new Blob([new Uint8Array(bytes)], { type: isMarkup ? 'image/svg+xml' : '' });
}
