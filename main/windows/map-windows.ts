import type { BrowserWindow } from 'electron';
import { type Chart, updatedChart } from '../../renderer/games/jewel-thief/contract';
import { pageOrigin } from '../app-scheme';
import { log } from '../log';
import { notify } from '../requests/gateway';
import { Arrangement } from './arrangement';
import type { Bounds } from './bounds';
import { createWindow } from './create-window';
import type { MainWindow } from './main-window';
import type { Placements } from './placements';
import { coveredWidth, SMALLEST_MAP } from './side-by-side';

/** A window's events come before the system has finished moving it. */
const SETTLING_MS = 150;

const nameOf = (floor: string | null): string => (floor === null ? 'map' : `map of ${floor}`);

/** The window that follows the thief, and any that stay on one floor. */
export class MapWindows {
  readonly #placements: Placements;
  readonly #main: MainWindow;
  readonly #game: BrowserWindow;
  readonly #arrangement: Arrangement;
  readonly #byFloor = new Map<string | null, BrowserWindow>();
  /** Whether the game filled the display when the maps were last placed. */
  #areOverTheGame = false;
  #settling: NodeJS.Timeout | undefined;
  chart: Chart | null = null;

  constructor(placements: Placements, main: MainWindow) {
    this.#placements = placements;
    this.#main = main;
    this.#game = main.window;
    this.#arrangement = new Arrangement(placements, main);
    this.#game.on('closed', () => this.closeAll());
    this.#game.on('minimize', () => this.#putAwayUntilRestored());
    this.#game.on('resize', this.#settleSoon).on('move', this.#settleSoon);
    this.#game.webContents.on('render-process-gone', () => this.closeAll());
  }

  /** Never takes the keyboard from the game. */
  open(floor: string | null): void {
    const window = this.#byFloor.get(floor) ?? this.#create(floor);
    notify(window, 'askedFor', null);
    window.showInactive();
    window.moveTop();
    this.#settleSoon();
  }

  /** Says whether any window is there to show it. */
  show(update: Chart): boolean {
    this.chart = updatedChart(this.chart, update);
    for (const window of this.#byFloor.values()) notify(window, 'chart', update);
    return this.#byFloor.size > 0;
  }

  closeAll(): void {
    this.chart = null;
    for (const window of this.#byFloor.values()) if (!window.isDestroyed()) window.close();
  }

  readonly #settleSoon = (): void => {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#settle(), SETTLING_MS);
  };

  /** Follows the game in and out of filling the display, and tells its page what is open and how much of it is covered. */
  #settle(): void {
    if (this.#game.isDestroyed() || this.#game.isMinimized()) return;
    if (this.#byFloor.size === 0) this.#arrangement.release();
    if (this.#areOverTheGame !== this.#main.fillsTheDisplay) {
      this.#areOverTheGame = this.#main.fillsTheDisplay;
      const placed: Bounds[] = [];
      for (const [floor, window] of this.#byFloor) {
        const bounds = this.#arrangement.place(nameOf(floor), placed);
        window.setBounds(bounds);
        placed.push(bounds);
      }
    }
    notify(this.#game, 'mapsOpen', this.#byFloor.size > 0);
    const shown = [...this.#byFloor.values()].filter((window) => window.isVisible());
    notify(
      this.#game,
      'covered',
      coveredWidth(
        this.#game.getContentBounds(),
        shown.map((window) => window.getBounds()),
      ),
    );
  }

  #putAwayUntilRestored(): void {
    const shown = [...this.#byFloor.values()];
    for (const window of shown) window.hide();
    // The focus is a second signal, so that a missed `restore` never leaves a map hidden.
    const bringBack = (): void => {
      this.#game.off('restore', bringBack).off('focus', onFocus);
      for (const window of shown) if (!window.isDestroyed()) window.showInactive();
      this.#settleSoon();
    };
    const onFocus = (): void => {
      if (!this.#game.isMinimized()) bringBack();
    };
    this.#game.on('restore', bringBack).on('focus', onFocus);
  }

  #create(floor: string | null): BrowserWindow {
    const name = nameOf(floor);
    this.#areOverTheGame = this.#main.fillsTheDisplay;
    const others = [...this.#byFloor.values()].map((other) => other.getBounds());
    const window = createWindow({
      name,
      bounds: this.#arrangement.place(name, others),
      smallest: SMALLEST_MAP,
      // A window that the game owns stays in front of it, and has no place of its own on the taskbar to be minimised to.
      options: { title: 'Map', show: false, backgroundColor: '#0a2749', parent: this.#game, minimizable: false },
    });
    this.#byFloor.set(floor, window);
    this.#placements.follow(window, (bounds, maximised) => this.#arrangement.remember(name, bounds, maximised));
    window.on('move', this.#settleSoon).on('resize', this.#settleSoon);
    window.on('closed', () => {
      this.#byFloor.delete(floor);
      this.#settle();
    });
    window.on('close', () => {
      // Windows would hand the focus to some other program.
      if (window.isFocused() && !this.#game.isDestroyed()) this.#game.focus();
    });
    window.loadURL(`${pageOrigin}/map.html?${new URLSearchParams(floor === null ? {} : { floor })}`).catch(log.warn);
    return window;
  }
}
