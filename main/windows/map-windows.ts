import { type BrowserWindow, screen } from 'electron';
import type { Chart } from '../../renderer/games/jewel-thief/contract';
import { pageOrigin } from '../app-scheme';
import { log } from '../log';
import { notify } from '../requests/gateway';
import type { Bounds } from './bounds';
import { createWindow } from './create-window';
import type { Placements } from './placements';

const SIZE = { width: 640, height: 600 };
const CASCADE_PX = 32;

/** The window that follows the thief, and any that stay on one floor. */
export class MapWindows {
  readonly #placements: Placements;
  readonly #game: BrowserWindow;
  readonly #byFloor = new Map<string | null, BrowserWindow>();
  chart: Chart | null = null;

  constructor(placements: Placements, game: BrowserWindow) {
    this.#placements = placements;
    this.#game = game;
    game.on('closed', () => this.closeAll());
    game.on('minimize', () => this.#putAwayUntilRestored());
    game.webContents.on('render-process-gone', () => this.closeAll());
  }

  /** Never takes the keyboard from the game. */
  open(floor: string | null): void {
    const window = this.#byFloor.get(floor) ?? this.#create(floor);
    window.showInactive();
    window.moveTop();
  }

  /** Says whether any window is there to show it. */
  show(chart: Chart): boolean {
    this.chart = chart;
    for (const window of this.#byFloor.values()) notify(window, 'chart', chart);
    return this.#byFloor.size > 0;
  }

  closeAll(): void {
    this.chart = null;
    for (const window of this.#byFloor.values()) window.close();
  }

  #putAwayUntilRestored(): void {
    const shown = [...this.#byFloor.values()].filter((window) => window.isVisible() && !window.isMinimized());
    for (const window of shown) window.hide();
    // The focus is a second signal, so that a missed `restore` never leaves a map hidden.
    const bringBack = (): void => {
      this.#game.off('restore', bringBack).off('focus', onFocus);
      for (const window of shown) if (!window.isDestroyed()) window.showInactive();
    };
    const onFocus = (): void => {
      if (!this.#game.isMinimized()) bringBack();
    };
    this.#game.on('restore', bringBack).on('focus', onFocus);
  }

  #create(floor: string | null): BrowserWindow {
    const window = createWindow(this.#placements, {
      name: floor === null ? 'map' : `map of ${floor}`,
      firstBounds: this.#besideTheGame(),
      smallest: { width: 420, height: 360 },
      options: { title: 'Map', show: false, backgroundColor: '#0a2749' },
    });
    this.#byFloor.set(floor, window);
    window.on('closed', () => this.#byFloor.delete(floor));
    window.on('close', () => {
      // Windows would hand the focus to some other program.
      if (window.isFocused() && !this.#game.isDestroyed()) this.#game.focus();
    });
    window.loadURL(`${pageOrigin}/map.html?${new URLSearchParams(floor === null ? {} : { floor })}`).catch(log.warn);
    return window;
  }

  /** To the right of the game, or over its side panel when the display has no room there. */
  #besideTheGame(): Bounds {
    const game = this.#game.getBounds();
    const { workArea } = screen.getDisplayMatching(game);
    const offset = this.#byFloor.size * CASCADE_PX;
    const x = Math.min(game.x + game.width, workArea.x + workArea.width - SIZE.width);
    return { ...SIZE, x: x - offset, y: game.y + offset };
  }
}
