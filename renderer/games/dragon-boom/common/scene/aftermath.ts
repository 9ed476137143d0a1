import { at } from '../../../../core/lists';
import { motionIsReduced } from '../../../../platform/settings';
import type { Paint, Palette } from '../content/palettes';
import { burstBy, fixturesUsedBy } from '../rules/board';
import type { Vector } from '../rules/geometry';
import type { Cell } from '../rules/ring';
import type { RoundEvent } from '../rules/round';
import { BURST_MS, drawBurst, type Pen, RIPPLE_MS } from './effects';
import { cellPoint, cellWidth } from './layout';
import { balloonKey, type Image, show } from './textures';

const SPARKS = { light: '#fff3c4', body: '#ffb04a' };
const BLAST_WIDTH = 2.2;
const SETTLE_MS = 240;
/** The size of an inner balloon, against the one round it. */
const INNER_SCALE = 0.52;

interface Burst {
  /** The picture that swells until `at`. A fixture has none. */
  skin: string | null;
  paint: Pick<Paint, 'light' | 'body'>;
  scale: number;
  at: number;
}

interface Arrival {
  from: Cell;
  wasInner: boolean;
  /** When the balloon round it bursts, and when it starts to rise. */
  freedAt: number;
  risesAt: number;
}

const eased = (since: number): number => 1 - (1 - Math.min(1, Math.max(0, since / SETTLE_MS))) ** 3;

/** What is still seen happening after a shot that the rules have already settled. */
export class Aftermath {
  readonly #size: number;
  readonly #palette: Palette;
  /** By cell. */
  readonly #skins: Image[];
  readonly #bursts = new Map<Cell, Burst>();
  readonly #arrivals = new Map<Cell, Arrival>();

  constructor(size: number, palette: Palette, skins: Image[]) {
    this.#size = size;
    this.#palette = palette;
    this.#skins = skins;
  }

  /** A burst outlasts the rising that it causes. */
  get isUnderWay(): boolean {
    return this.#bursts.size > 0;
  }

  begin({ shot, before, rises }: Extract<RoundEvent, { type: 'landed' }>, now: number): void {
    if (motionIsReduced()) return;
    const cells = burstBy(shot);
    const burstsAt = (cell: Cell): number => now + (shot.kind === 'blast' ? 1 : cells.indexOf(cell)) * RIPPLE_MS;
    const risesAt = Math.max(now, ...cells.map(burstsAt)) + RIPPLE_MS;
    const arrive = (from: Cell, to: Cell): void => {
      const wasInner = cells.includes(from);
      this.#arrivals.set(to, { from, wasInner, freedAt: wasInner ? burstsAt(from) : now, risesAt });
    };

    for (const cell of fixturesUsedBy(shot)) {
      const scale = before.pieces[cell]?.kind === 'firecracker' ? BLAST_WIDTH : 1;
      this.#bursts.set(cell, { skin: null, paint: SPARKS, scale, at: now });
    }
    for (const cell of cells) {
      const colour = before.balloons[cell] ?? shot.dart;
      const skin = balloonKey(colour, before.pieces[cell]);
      this.#bursts.set(cell, { skin, paint: this.#palette[colour], scale: 1, at: burstsAt(cell) });
      arrive(cell, cell);
    }
    for (const { from, to } of rises) arrive(from, to);
  }

  clear(): void {
    this.#bursts.clear();
    this.#arrivals.clear();
  }

  /** Where the balloon that stands in `cell` has got to, and how large it has grown. */
  balloonIn(cell: Cell, now: number): Vector & { scale: number } {
    const goal = cellPoint(this.#size, cell);
    const arrival = this.#arrivals.get(cell);
    if (!arrival) return { ...goal, scale: 1 };
    const start = cellPoint(this.#size, arrival.from);
    return {
      x: goal.x,
      y: start.y + (goal.y - start.y) * eased(now - arrival.risesAt),
      scale: arrival.wasInner ? INNER_SCALE + (1 - INNER_SCALE) * eased(now - arrival.freedAt) : 1,
    };
  }

  draw(pen: Pen, now: number): void {
    const width = cellWidth(this.#size);
    for (const skin of this.#skins) skin.setVisible(false);
    for (const [cell, burst] of this.#bursts) {
      const [point, since] = [cellPoint(this.#size, cell), now - burst.at];
      if (since >= BURST_MS) this.#bursts.delete(cell);
      else if (since >= 0) drawBurst(pen, point, width * burst.scale, burst.paint, since / BURST_MS);
      else if (burst.skin) {
        const swelling = Math.max(0, 1 + since / (2 * RIPPLE_MS));
        show(at(this.#skins, cell), burst.skin, point, width * (1 + 0.22 * swelling));
      }
    }
  }
}
