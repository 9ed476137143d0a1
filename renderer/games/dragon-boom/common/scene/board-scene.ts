import Phaser from 'phaser';
import type { Palette } from '../content/palettes';
import { BoardPicture, type Marks } from './board-picture';
import { CANVAS } from './layout';
import type { Play } from './play';
import { replaceTextures, type Sprites } from './textures';

export interface Showing {
  play: Play;
  marks: Marks;
}

/** Advances whichever play it is given, once a frame, and draws it. */
export class BoardScene extends Phaser.Scene {
  #showing: Showing | null = null;
  #picture: BoardPicture | null = null;
  #stopListening: (() => void) | undefined;

  /** Rebuilds the picture for a new board, palette or window size. */
  dress(sprites: Sprites, size: number, palette: Palette, pixels: number): void {
    this.undress();
    this.scale.resize(pixels, pixels);
    replaceTextures(this.textures, sprites);
    this.cameras.main.setOrigin(0).setZoom(pixels / CANVAS);
    this.#picture = new BoardPicture(this, size, palette);
  }

  undress(): void {
    this.#picture = null;
    for (const child of [...this.children.list]) child.destroy();
  }

  show(showing: Showing | null): void {
    this.#stopListening?.();
    this.#showing = showing;
    this.#stopListening = showing?.play.host.listen((event) => {
      if (event.type === 'landed') this.#picture?.aftermath.begin(event, performance.now());
      if (event.type === 'rewound') this.#picture?.aftermath.clear();
    });
  }

  override update(): void {
    this.#showing?.play.advance();
    if (this.#showing) this.#picture?.draw(this.#showing.play.round, this.#showing.marks, performance.now());
  }
}
