import type { Colour } from './board';
import type { Vector } from './geometry';
import type { Slot } from './ring';

/** All that an entity needs of a renderer. The Phaser scene is one; a test's notepad is another. */
export interface Painter {
  reticle(slot: Slot, position: Vector): void;
  flyingDart(slot: Slot, colour: Colour, position: Vector): void;
}

export abstract class DrawableEntity {
  abstract update(seconds: number): void;
  abstract draw(painter: Painter): void;
}
