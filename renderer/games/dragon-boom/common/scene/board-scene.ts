import Phaser from 'phaser';
import { motionIsReduced } from '../../../../platform/settings';
import type { Palette } from '../content/palettes';
import { BoardPicture, type Marks } from './board-picture';
import { CANVAS } from './layout';
import { Pacing } from './pacing';
import type { Play } from './play';
import { replaceTextures, type Sprites } from './textures';

export interface Showing {
  play: Play;
  marks: Marks;
}

/** Advances whichever play it is given, once a frame, and draws it. */
export class BoardScene extends Phaser.Scene {
  readonly #pacing = new Pacing();
  #showing: Showing | null = null;
  #picture: BoardPicture | null = null;
  #subscriptions: (() => void)[] = [];

  /** Rebuilds the picture for a new board, palette or window size. */
  dress(sprites: Sprites, size: number, palette: Palette, pixels: number): void {
    this.undress();
    this.scale.resize(pixels, pixels);
    replaceTextures(this.textures, sprites);
    this.cameras.main.setOrigin(0).setZoom(pixels / CANVAS);
    this.#picture = new BoardPicture(this, size, palette);
    this.#pacing.noteChange(performance.now());
  }

  undress(): void {
    this.#picture = null;
    for (const child of [...this.children.list]) child.destroy();
  }

  show(showing: Showing | null): void {
    for (const stop of this.#subscriptions.splice(0)) stop();
    this.#showing = showing;
    if (!showing) return;
    const noteChange = (): void => this.#pacing.noteChange(performance.now());
    noteChange();
    this.#subscriptions = [
      showing.play.aimedAt.subscribe(noteChange),
      showing.play.host.listen((event) => {
        if (event.type === 'landed') this.#picture?.aftermath.begin(event, performance.now());
        if (event.type === 'rewound') this.#picture?.aftermath.clear();
        if (event.type !== 'second-passed') noteChange();
      }),
    ];
  }

  /** Call it once a frame. */
  advance(): void {
    this.#showing?.play.advance();
    if (!this.#showing || !this.#picture) return;
    const [{ play, marks }, now] = [this.#showing, performance.now()];
    const isMoving = play.round.hasDartsInFlight || this.#picture.aftermath.isUnderWay;
    const atRest = motionIsReduced() ? 'still' : 'bobbing';
    const motion = isMoving ? 'moving' : atRest;
    if (this.game.renderer.type === Phaser.CANVAS && !this.#pacing.takesFrame(now, motion)) return;
    this.#picture.draw(play.round, marks, now);
    this.game.step(now, 0);
  }
}
