import type { Colour, Fixture } from './board-parts';
import type { Vector } from './geometry';
import type { Cell, Slot } from './ring';

/** All that an entity needs of a renderer. The Phaser scene is one; a test's notepad is another. */
export interface Painter {
  reticle(slot: Slot, position: Vector): void;
  flyingDart(slot: Slot, colour: Colour, position: Vector, heading: Vector): void;
  /** `age` is in seconds, for the pieces that flicker or spin. */
  fixture(cell: Cell, fixture: Fixture, age: number): void;
}

export abstract class DrawableEntity {
  abstract update(seconds: number): void;
  abstract draw(painter: Painter): void;
}
