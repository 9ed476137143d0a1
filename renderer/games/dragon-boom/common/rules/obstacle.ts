import type { Fixture } from './board-parts';
import { DrawableEntity, type Painter } from './drawable-entity';
import { type Box, boxIn } from './geometry';
import type { Cell } from './ring';

/** A firecracker or fan is struck like a balloon. A mirror or lantern acts at its middle, where the dart is seen to be. */
const WIDTHS: Record<Fixture['kind'], number> = { firecracker: 0.8, fan: 0.8, mirror: 0.16, lantern: 0.16 };

/** A fixture as it stands in a round, with the box that darts meet. */
export class Obstacle extends DrawableEntity {
  readonly cell: Cell;
  readonly fixture: Fixture;
  readonly box: Box;
  #age = 0;

  constructor(size: number, cell: Cell, fixture: Fixture) {
    super();
    this.cell = cell;
    this.fixture = fixture;
    this.box = boxIn(size, cell, WIDTHS[fixture.kind]);
  }

  update(seconds: number): void {
    this.#age += seconds;
  }

  draw(painter: Painter): void {
    painter.fixture(this.cell, this.fixture, this.#age);
  }
}
