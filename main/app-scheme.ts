import { readFile } from 'node:fs/promises';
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
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.jpeg': 'image/jpeg',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** One of Chromium's network errors. */
const FILE_NOT_FOUND = -6;

/** Where pages come from: our own scheme, or Vite's server under `npm run dev`. */
export const pageOrigin: string = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || ORIGIN;

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${pageOrigin}/`);
}

export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: { standard: true, secure: true } }]);
}

/**
 * Not through `protocol.handle`, whose Request and Response make Node load its whole fetch library at every launch.
 * `protocol.registerSource` can replace this once it is no longer experimental.
 */
export function serveApp(): void {
  const root = path.join(app.getAppPath(), 'out', 'renderer');
  protocol.registerBufferProtocol('app', async ({ url }, answer) => {
    const file = path.join(root, new URL(url).pathname);
    const mimeType = MEDIA_TYPES[path.extname(file)];
    const data = mimeType && file.startsWith(root + path.sep) ? await readFile(file).catch(() => null) : null;
    if (!mimeType || !data) answer({ error: FILE_NOT_FOUND });
    else answer({ data, mimeType, headers: { 'Content-Security-Policy': CONTENT_POLICY } });
  });
}
