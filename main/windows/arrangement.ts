import { screen } from 'electron';
import { type Bounds, isMuchTheSame, overlap, type Size } from './bounds';
import type { MainWindow } from './main-window';
import { type Placements, usable } from './placements';
import { belowOtherTitles, makingRoom, mapBeside, NARROWEST_GAME, SMALLEST_MAP } from './side-by-side';

/** A map over the game stands this far in from its top and bottom. */
const INSET_PX = 32;

/** Decides where maps open, and has the game make room for them. */
export class Arrangement {
  readonly #placements: Placements;
  readonly #game: MainWindow;
  /** The map that the game made room for. */
  #madeFor: string | null = null;
  readonly #placedAmongOthers = new Map<string, Bounds>();

  constructor(placements: Placements, game: MainWindow) {
    this.#placements = placements;
    this.#game = game;
  }

  /** Where a map should open, among those that are open already. */
  place(map: string, others: Bounds[]): Bounds {
    const bounds = belowOtherTitles(this.#wantedPlace(map, others.length), others);
    if (others.length > 0) this.#placedAmongOthers.set(map, bounds);
    else this.#placedAmongOthers.delete(map);
    return bounds;
  }

  /** A step down from another map is not the player's choice. Stored, it would shorten the map at each opening. */
  remember(map: string, bounds: Bounds, maximised: boolean): void {
    const given = this.#placedAmongOthers.get(map);
    if (given && isMuchTheSame(given, bounds)) return;
    this.#placements.remember(this.#placeNameOf(map), bounds, maximised);
  }

  /** For when no map is open. A game that fills the display keeps its narrow place until it stops doing so. */
  release(): void {
    if (this.#madeFor === null || this.#game.window.isDestroyed() || this.#game.fillsTheDisplay) return;
    this.#placements.remember(`main without ${this.#madeFor}`, this.#game.takeRoomBack());
    this.#madeFor = null;
  }

  /** A map has one place beside the game, and another over it. */
  #placeNameOf(map: string): string {
    return this.#game.fillsTheDisplay ? `${map}, over the game` : map;
  }

  /** What the player arranged comes first, for as long as it still fits the displays. */
  #wantedPlace(map: string, mapsOpen: number): Bounds {
    const { window, fillsTheDisplay, hasMadeRoom } = this.#game;
    const game = window.getContentBounds();
    const { workArea } = screen.getDisplayMatching(game);
    const stored = this.#stillFitting(this.#placeNameOf(map), SMALLEST_MAP);
    if (fillsTheDisplay)
      return (
        stored ??
        mapBeside({ ...workArea, y: workArea.y + INSET_PX, height: workArea.height - 2 * INSET_PX }, workArea, mapsOpen)
      );

    const now = window.getBounds();
    const isClearOf = (bounds: Bounds): boolean => stored !== undefined && overlap(stored, bounds) === 0;
    if (hasMadeRoom) return stored && isClearOf(now) ? stored : mapBeside(now, workArea, mapsOpen);

    // The pair that was left last time holds, overlapping or not, unless the game has been moved since.
    const home = this.#placements.recall(`main without ${map}`)?.bounds;
    const asLeft =
      stored && home && isMuchTheSame(home, now) ? this.#stillFitting(`main with ${map}`, NARROWEST_GAME) : undefined;
    const aside = asLeft ?? (isClearOf(now) ? now : makingRoom(now, workArea));
    this.#madeFor = map;
    this.#placements.remember(`main without ${map}`, now);
    this.#game.makeRoom(aside, `main with ${map}`);
    return stored && (asLeft || isClearOf(aside)) ? stored : mapBeside(aside, workArea, mapsOpen);
  }

  #stillFitting(name: string, smallest: Size): Bounds | undefined {
    const stored = this.#placements.recall(name)?.bounds;
    return stored && isMuchTheSame(stored, usable(stored, smallest)) ? stored : undefined;
  }
}
