import type { Board, Colour } from './board-parts';
import { DrawableEntity, type Painter } from './drawable-entity';
import { type Box, boxIn, headingOf, moved, overlaps, reflected, slotCentre, type Vector } from './geometry';
import type { Obstacle } from './obstacle';
import { stopsADart } from './pieces';
import type { Cell, Slot } from './ring';

const CELLS_PER_SECOND = 18;
const LENGTH = 0.8;
const THICKNESS = 0.2;
const BALLOON_WIDTH = 0.8;

/** A dart in flight. */
export class Projectile extends DrawableEntity {
  readonly slot: Slot;
  /** Those that it has passed through, in order. */
  readonly lanterns: Cell[] = [];
  readonly #size: number;
  #dartColour: Colour;
  #heading: Vector;
  #position: Vector;
  /** The mirror or lantern that it is inside, which has had its effect. */
  #crossing: Obstacle | undefined;

  constructor(size: number, slot: Slot, dartColour: Colour) {
    super();
    this.slot = slot;
    this.#size = size;
    this.#dartColour = dartColour;
    this.#heading = headingOf(size, slot);
    this.#position = slotCentre(size, slot);
  }

  get hasLeftTheGrid(): boolean {
    const middle = this.#size / 2;
    return (this.#position.x - middle) * this.#heading.x + (this.#position.y - middle) * this.#heading.y > middle;
  }

  /** The balloon, firecracker or fan whose bounding box this dart's overlaps, if any. */
  checkCollision(board: Board, obstacles: readonly Obstacle[]): Cell | null {
    const box = this.#box();
    const balloon = board.balloons.findIndex(
      (colour, cell) => colour && overlaps(box, boxIn(board.size, cell, BALLOON_WIDTH)),
    );
    if (balloon !== -1) return balloon;
    return obstacles.find((each) => stopsADart(board, each.cell) && overlaps(box, each.box))?.cell ?? null;
  }

  /** Is turned by a mirror, or dyed by a lantern, as its middle enters theirs. */
  passThrough(obstacles: readonly Obstacle[]): void {
    const met = obstacles.find(({ box }) => overlaps(box, { centre: this.#position, width: 0, height: 0 }));
    if (met === this.#crossing) return;
    this.#crossing = met;
    if (met?.fixture.kind === 'mirror') {
      this.#position = met.box.centre;
      this.#heading = reflected(this.#heading, met.fixture.slant);
    }
    if (met?.fixture.kind === 'lantern' && !this.lanterns.includes(met.cell)) {
      this.#dartColour = met.fixture.colour;
      this.lanterns.push(met.cell);
    }
  }

  update(seconds: number): void {
    this.#position = moved(this.#position, this.#heading, CELLS_PER_SECOND * seconds);
  }

  draw(painter: Painter): void {
    painter.flyingDart(this.slot, this.#dartColour, this.#position, this.#heading);
  }

  #box(): Box {
    const [width, height] = this.#heading.x === 0 ? [THICKNESS, LENGTH] : [LENGTH, THICKNESS];
    return { centre: this.#position, width, height };
  }
}
