import { app, type BrowserWindow, screen } from 'electron';
import { pageOrigin } from '../app-scheme';
import { notify } from '../requests/gateway';
import { type Bounds, centredIn, isMuchTheSame, type Size } from './bounds';
import { createWindow } from './create-window';
import { coversItsDisplay, type Placements, usable } from './placements';
import { NARROWEST_GAME, SMALLEST_GAME, takingRoomBack } from './side-by-side';

const FIRST_SIZE = { width: 1280, height: 780 };
/** On a small display, a first window stops this far short of the edges, so that its frame shows. */
const MARGIN_PX = 56;

/** Long enough for a window to have reached full screen, if it is on its way there. */
const SETTLING_MS = 600;

function firstBounds(): Bounds {
  const { workArea } = screen.getPrimaryDisplay();
  const side = (name: keyof Size): number => Math.min(FIRST_SIZE[name], workArea[name] - MARGIN_PX);
  return centredIn(workArea, { width: side('width'), height: side('height') });
}

export class MainWindow {
  readonly window: BrowserWindow;
  readonly #placements: Placements;
  /** While it has made room for a map: where it was, where it went, and the name that this place is kept under. */
  #roomMade: { home: Bounds; aside: Bounds; name: string } | null = null;

  constructor(placements: Placements) {
    const stored = placements.recall('main');
    this.#placements = placements;
    this.window = createWindow({
      name: 'main',
      bounds: usable(stored?.bounds ?? firstBounds(), SMALLEST_GAME),
      smallest: SMALLEST_GAME,
      options: { title: app.name, backgroundColor: '#120d2e' },
    });
    if (stored?.maximised) this.window.maximize();
    placements.follow(this.window, (bounds, maximised) => this.#remember(bounds, maximised));

    this.window.on('enter-full-screen', () => notify(this.window, 'fullScreen', true));
    this.window.on('leave-full-screen', () => notify(this.window, 'fullScreen', false));
    this.#noticeLeavingFullScreen();
  }

  get fillsTheDisplay(): boolean {
    const { window } = this;
    return !window.isDestroyed() && (window.isMaximized() || coversItsDisplay(window));
  }

  get hasMadeRoom(): boolean {
    return this.#roomMade !== null;
  }

  load(): Promise<void> {
    return this.window.loadURL(`${pageOrigin}/index.html`);
  }

  bringForward(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  setFullScreen(fullScreen: boolean): void {
    if (this.window.isFullScreen() === fullScreen) return;
    this.#placements.flush();
    this.window.setFullScreen(fullScreen);
  }

  /** Until the room is taken back, the window's moves are kept under `name`, so the next launch opens as wide as ever. */
  makeRoom(aside: Bounds, name: string): void {
    this.#placements.flush();
    this.#roomMade = { home: this.window.getBounds(), aside, name };
    this.#placements.remember(name, aside);
    this.#moveTo(aside, NARROWEST_GAME);
  }

  /** Returns where it goes. */
  takeRoomBack(): Bounds {
    const now = this.window.getBounds();
    if (!this.#roomMade) return now;
    const { home, aside } = this.#roomMade;
    this.#placements.flush();
    this.#roomMade = null;
    const target = isMuchTheSame(now, aside) ? home : usable(takingRoomBack(home, aside, now), SMALLEST_GAME);
    this.#moveTo(target, SMALLEST_GAME);
    this.#placements.remember('main', target);
    return target;
  }

  #noticeLeavingFullScreen(): void {
    const { window } = this;
    let settling: NodeJS.Timeout | undefined;
    window.on('resize', () => {
      clearTimeout(settling);
      settling = setTimeout(() => {
        if (window.isDestroyed() || window.isMinimized()) return;
        if (window.isFullScreen() && !coversItsDisplay(window)) window.setFullScreen(false);
      }, SETTLING_MS);
    });
  }

  /** A launch has no map, so it needs the place without one, and whether the window was maximised with or without. */
  #remember(bounds: Bounds, maximised: boolean): void {
    if (this.#roomMade && !maximised) this.#placements.remember(this.#roomMade.name, bounds);
    this.#placements.remember('main', this.#roomMade?.home ?? bounds, maximised);
  }

  #moveTo(bounds: Bounds, smallest: Size): void {
    this.window.setMinimumSize(Math.min(smallest.width, bounds.width), Math.min(smallest.height, bounds.height));
    if (!isMuchTheSame(this.window.getBounds(), bounds)) this.window.setBounds(bounds);
  }
}
