import { type BrowserWindow, screen } from 'electron';
import type { Read } from '../../renderer/core/requests';
import type { Store } from '../storage/store';
import { atLeast, type Bounds, fitToDisplays, isMuchTheSame, type Size } from './bounds';
import { type Placement, placementsFile } from './placements-file';

const SETTLING_MS = 400;

/** Bounds made no smaller than a window can be used at, and brought onto a display that is plugged in. */
export function usable(bounds: Bounds, smallest: Size): Bounds {
  const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea);
  return fitToDisplays(atLeast(bounds, smallest), screen.getPrimaryDisplay().workArea, workAreas);
}

/** On X11, Electron is not told when the window manager takes a window in or out of full screen. Its size shows it. */
export function coversItsDisplay(window: BrowserWindow): boolean {
  const bounds = window.getBounds();
  return isMuchTheSame(bounds, screen.getDisplayMatching(bounds).bounds);
}

/** Where each window was last left, by name. */
export class Placements {
  /** What went wrong in reading them, for the player. */
  readonly problem: string | null;
  readonly #store: Store;
  readonly #byName: Map<string, Placement>;
  /** For each window that has moved since it was stored, the way to store it now. */
  readonly #pending = new Set<() => void>();

  private constructor(store: Store, { value, problem }: Read<Record<string, Placement>>) {
    this.problem = problem;
    this.#store = store;
    this.#byName = new Map(Object.entries(value ?? {}));
  }

  static async load(store: Store): Promise<Placements> {
    return new Placements(store, await store.read(placementsFile));
  }

  recall(name: string): Placement | undefined {
    return this.#byName.get(name);
  }

  /** A maximised window keeps the bounds that it had before. */
  remember(name: string, bounds: Bounds, maximised = false): void {
    const before = this.#byName.get(name)?.bounds;
    this.#byName.set(name, {
      bounds: before && (maximised || isMuchTheSame(before, bounds)) ? before : bounds,
      maximised,
    });
    void this.#store.write(placementsFile, Object.fromEntries(this.#byName));
  }

  /** Stores after every move, because Windows may give no warning before a shutdown. */
  follow(window: BrowserWindow, keep: (bounds: Bounds, maximised: boolean) => void): void {
    let settling: NodeJS.Timeout | undefined;
    const remember = (): void => {
      clearTimeout(settling);
      this.#pending.delete(remember);
      if (window.isDestroyed() || window.isFullScreen() || window.isMinimized()) return;
      if (coversItsDisplay(window) && !window.isMaximized()) return;
      keep(window.getNormalBounds(), window.isMaximized());
    };
    const rememberSoon = (): void => {
      clearTimeout(settling);
      this.#pending.add(remember);
      settling = setTimeout(remember, SETTLING_MS);
    };
    window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember);
  }

  flush(): void {
    for (const remember of this.#pending) remember();
  }
}
