import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';

/** Whatever is launched from now on opens on a new display, with a window manager, until the returned function is called. */
export async function openDisplay(width, height) {
  const before = process.env.DISPLAY;
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', `${width}x${height}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.env.DISPLAY = `:${String(await once(server.stdout, 'data')).trim()}`;
  const manager = spawn('openbox', { stdio: 'ignore' });
  await expect.poll(() => spawnSync('wmctrl', ['-m']).status).toBe(0);
  return () => {
    manager.kill();
    server.kill();
    process.env.DISPLAY = before;
  };
}
