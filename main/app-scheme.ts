import { readFileSync } from 'node:fs';
import path from 'node:path';
import { app, protocol } from 'electron';

const ORIGIN = 'app://arcade';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The hash is of the one style sheet that react-zoom-pan-pinch puts in the page.
  "style-src 'self' 'sha256-/aQdAPrD+kc0v7HnGQTuKBtoP6ZN+lnzOGVJ1Qt6dfw='",
  "font-src 'self'",
  // Textures, icons and a world's floor plans are made in memory.
  "img-src 'self' data: blob:",
  // Recordings are fetched, to be decoded.
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.jpeg': 'image/jpeg',
  '.opus': 'audio/ogg',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Where pages come from: our own scheme, or Vite's server under `npm run dev`. */
export const pageOrigin: string = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || ORIGIN;

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${pageOrigin}/`);
}

export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** In one step: a launch asks for a dozen small files, and each `await` would queue behind the window's own start. */
function contentsOf(file: string): Uint8Array | null {
  try {
    return readFileSync(file);
  } catch {
    return null;
  }
}

/** A `Response` copies bytes that it is given, but not a stream of them. */
const streamOf = (bytes: Uint8Array): ReadableStream =>
  new ReadableStream({
    start(controller): void {
      controller.enqueue(bytes);
      controller.close();
    },
  });

export function serveApp(): void {
  const root = path.join(app.getAppPath(), 'out', 'renderer');
  protocol.handle('app', ({ url }) => {
    const file = path.join(root, new URL(url).pathname);
    const mediaType = MEDIA_TYPES[path.extname(file)];
    const data = mediaType && file.startsWith(root + path.sep) ? contentsOf(file) : null;
    if (!mediaType || !data) return Response.error();
    const headers = { 'Content-Type': mediaType, 'Content-Security-Policy': CONTENT_POLICY };
    return new Response(streamOf(data), { headers });
  });
}
