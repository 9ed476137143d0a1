import path from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import icon from '../../assets/icon/window.png?asset';
import { log } from '../log';
import { notify } from '../requests/gateway';
import type { Bounds, Size } from './bounds';

interface WindowPlan {
  /** For the log. */
  name: string;
  bounds: Bounds;
  smallest: Size;
  options: BrowserWindowConstructorOptions;
}

/** A page that dies again this soon would only do so for ever. */
const CRASH_LOOP_MS = 2000;

/** An ordinary desktop window around a sandboxed page. */
export function createWindow({ name, bounds, smallest, options }: WindowPlan): BrowserWindow {
  const window = new BrowserWindow({
    ...bounds,
    minWidth: Math.min(smallest.width, bounds.width),
    minHeight: Math.min(smallest.height, bounds.height),
    // On Windows the .exe carries the icon in every size.
    ...(process.platform === 'win32' && app.isPackaged ? {} : { icon }),
    webPreferences: {
      preload: path.join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
    ...options,
  });

  window.on('focus', () => notify(window, 'attention', true));
  window.on('blur', () => notify(window, 'attention', false));
  window.on('minimize', () => {
    notify(window, 'attention', false);
    notify(window, 'minimised', true);
  });
  // A window that comes back maximised may say only that it has the focus.
  window.on('restore', () => notify(window, 'minimised', false));
  window.on('focus', () => notify(window, 'minimised', window.isMinimized()));

  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    log.error(`The page in the ${name} window ended: ${reason}`);
    const delay = performance.now() - lastCrash < CRASH_LOOP_MS ? CRASH_LOOP_MS : 0;
    lastCrash = performance.now() + delay;
    setTimeout(() => window.isDestroyed() || window.reload(), delay);
  });
  return window;
}
