import { type BrowserWindow, screen } from 'electron';
import type { Read } from '../../renderer/core/requests';
import type { Store } from '../storage/store';
import { type Bounds, fitToDisplays } from './bounds';
import { type Placement, placementsFile } from './placements-file';

const SETTLING_MS = 400;

/** Where each window was last left. */
export class Placements {
  /** What went wrong in reading them, for the player. */
  readonly problem: string | null;
  readonly #store: Store;
  readonly #byWindow: Record<string, Placement>;

  private constructor(store: Store, { value, problem }: Read<Record<string, Placement>>) {
    this.problem = problem;
    this.#store = store;
    this.#byWindow = value ?? {};
  }

  static async load(store: Store): Promise<Placements> {
    return new Placements(store, await store.read(placementsFile));
  }

  recall(name: string, firstTime: Bounds): Placement {
    const { bounds, maximised } = this.#byWindow[name] ?? { bounds: firstTime, maximised: false };
    const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea);
    return { bounds: fitToDisplays(bounds, screen.getPrimaryDisplay().workArea, workAreas), maximised };
  }

  /** Stores after every move, because Windows gives no warning before a shutdown. */
  follow(name: string, window: BrowserWindow): void {
    let pending: NodeJS.Timeout | undefined;
    const remember = (): void => {
      clearTimeout(pending);
      if (window.isDestroyed() || window.isFullScreen() || window.isMinimized()) return;
      this.#byWindow[name] = { bounds: window.getNormalBounds(), maximised: window.isMaximized() };
      void this.#store.write(placementsFile, this.#byWindow);
    };
    const rememberSoon = (): void => {
      clearTimeout(pending);
      pending = setTimeout(remember, SETTLING_MS);
    };
    window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember);
  }
}
