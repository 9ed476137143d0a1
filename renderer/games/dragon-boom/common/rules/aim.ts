import { DrawableEntity, type Painter } from './drawable-entity';
import { slotCentre, type Vector } from './geometry';
import { type Edge, edgeOf, type Slot } from './ring';

export type Arrow = 'up' | 'down' | 'left' | 'right';
export type Turn = 'clockwise' | 'counterClockwise';

const ARROWS_ALONG: Record<Edge, Record<Turn, Arrow>> = {
  top: { clockwise: 'right', counterClockwise: 'left' },
  right: { clockwise: 'down', counterClockwise: 'up' },
  bottom: { clockwise: 'left', counterClockwise: 'right' },
  left: { clockwise: 'up', counterClockwise: 'down' },
};

/** How quickly the drawn reticle catches up with its slot, per second. */
const GLIDE_RATE = 45;

/** The reticle. It is on its new slot at once; only its picture glides there. */
export class Aim extends DrawableEntity {
  readonly #size: number;
  #slot: Slot;
  #position: Vector;

  constructor(size: number, slot: Slot = 0) {
    super();
    this.#size = size;
    this.#slot = slot;
    this.#position = slotCentre(size, slot);
  }

  get slot(): Slot {
    return this.#slot;
  }

  get currentEdge(): Edge {
    return edgeOf(this.#size, this.#slot);
  }

  moveTo(slot: Slot): void {
    this.#slot = slot;
  }

  moveClockwise(): void {
    this.#slot = this.#neighbour('clockwise');
  }

  moveCounterClockwise(): void {
    this.#slot = this.#neighbour('counterClockwise');
  }

  /** The way an arrow leads from here: along this edge or, at a corner, along the next one. */
  turnFor(arrow: Arrow): Turn | null {
    const leads = (turn: Turn): boolean =>
      [this.currentEdge, edgeOf(this.#size, this.#neighbour(turn))].some((edge) => ARROWS_ALONG[edge][turn] === arrow);
    if (leads('clockwise')) return 'clockwise';
    return leads('counterClockwise') ? 'counterClockwise' : null;
  }

  update(seconds: number): void {
    const goal = slotCentre(this.#size, this.#slot);
    const behind = Math.exp(-GLIDE_RATE * seconds);
    this.#position = {
      x: goal.x + (this.#position.x - goal.x) * behind,
      y: goal.y + (this.#position.y - goal.y) * behind,
    };
  }

  draw(painter: Painter): void {
    painter.reticle(this.#slot, this.#position);
  }

  #neighbour(turn: Turn): Slot {
    const slots = 4 * this.#size;
    return (this.#slot + (turn === 'clockwise' ? 1 : slots - 1)) % slots;
  }
}
