import { app, type BrowserWindow, screen } from 'electron';
import { pageOrigin } from '../app-scheme';
import { notify } from '../requests/gateway';
import { centredIn } from './bounds';
import { createWindow } from './create-window';
import type { Placements } from './placements';

export class MainWindow {
  readonly window: BrowserWindow;

  constructor(placements: Placements, fullScreen: boolean) {
    this.window = createWindow(placements, {
      name: 'main',
      firstBounds: centredIn(screen.getPrimaryDisplay().workArea, { width: 1280, height: 780 }),
      smallest: { width: 1024, height: 600 },
      // An explicit `fullscreen: false` would forbid full screen for good.
      options: { title: app.name, backgroundColor: '#120d2e', ...(fullScreen && { fullscreen: true }) },
    });
    this.window.on('enter-full-screen', () => notify(this.window, 'fullScreen', true));
    this.window.on('leave-full-screen', () => notify(this.window, 'fullScreen', false));
  }

  async load(): Promise<void> {
    try {
      await this.window.loadURL(`${pageOrigin}/index.html`);
    } catch (error) {
      // Closing the window while it loads is no failure.
      if (!this.window.isDestroyed()) throw error;
    }
  }

  bringForward(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  setFullScreen(fullScreen: boolean): void {
    if (this.window.isFullScreen() !== fullScreen) this.window.setFullScreen(fullScreen);
  }
}
