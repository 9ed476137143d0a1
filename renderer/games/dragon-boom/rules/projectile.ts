import type { Board, Colour } from './board';
import { DrawableEntity, type Painter } from './drawable-entity';
import { type Box, balloonBox, headingOf, moved, overlaps, slotCentre, type Vector } from './geometry';
import type { Cell, Slot } from './ring';

const CELLS_PER_SECOND = 18;
const LENGTH = 0.8;
const THICKNESS = 0.2;

/** A dart in flight. */
export class Projectile extends DrawableEntity {
  readonly slot: Slot;
  readonly dartColour: Colour;
  readonly #size: number;
  readonly #velocity: Vector;
  #position: Vector;

  constructor(size: number, slot: Slot, dartColour: Colour) {
    super();
    this.slot = slot;
    this.dartColour = dartColour;
    this.#size = size;
    this.#velocity = moved({ x: 0, y: 0 }, headingOf(size, slot), CELLS_PER_SECOND);
    this.#position = slotCentre(size, slot);
  }

  get hasLeftTheGrid(): boolean {
    const start = slotCentre(this.#size, this.slot);
    return Math.hypot(this.#position.x - start.x, this.#position.y - start.y) > this.#size + LENGTH / 2;
  }

  /** The balloon whose bounding box this dart's overlaps, if any. */
  checkCollision(board: Board): Cell | null {
    const box = this.#box();
    const struck = board.balloons.findIndex((balloon, cell) => balloon && overlaps(box, balloonBox(board.size, cell)));
    return struck === -1 ? null : struck;
  }

  update(seconds: number): void {
    this.#position = moved(this.#position, this.#velocity, seconds);
  }

  draw(painter: Painter): void {
    painter.flyingDart(this.slot, this.dartColour, this.#position);
  }

  #box(): Box {
    const [width, height] = this.#velocity.x === 0 ? [THICKNESS, LENGTH] : [LENGTH, THICKNESS];
    return { centre: this.#position, width, height };
  }
}
