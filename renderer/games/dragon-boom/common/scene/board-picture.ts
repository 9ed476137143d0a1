import type Phaser from 'phaser';
import { at, range } from '../../../../core/lists';
import { motionIsReduced } from '../../../../platform/settings';
import type { Palette } from '../content/palettes';
import { burstBy, fixturesUsedBy, type Shot } from '../rules/board';
import type { Board, Colour, Fixture } from '../rules/board-parts';
import type { Painter } from '../rules/drawable-entity';
import { edgeBehind, headingOf, slotCentre, type Vector } from '../rules/geometry';
import { updraughtOf } from '../rules/pieces';
import type { Cell, Slot } from '../rules/ring';
import type { Round } from '../rules/round';
import { Aftermath } from './aftermath';
import { drawDots, drawRing, drawUpdraught, inkOf, type Pen } from './effects';
import { cellPoint, cellWidth, slotPoint, toCanvas } from './layout';
import { drawSightLine, legsOf } from './sight-line';
import { balloonKey, DART_WIDTH, dartKey, fixtureKey, type Image, RETICLE_KEY, RETICLE_WIDTH, show } from './textures';

/** What the screens want pointed out. */
export interface Marks {
  hint?: Slot;
  fatal?: Shot;
}

const GOOD = 0x8fe6b0;
const BAD = 0xff6b6b;

/** In radians, at an age in seconds. */
const TURN_OF: Record<Fixture['kind'], (age: number) => number> = {
  mirror: () => 0,
  lantern: (age) => 0.06 * Math.sin(1.7 * age),
  firecracker: (age) => 0.02 * Math.sin(22 * age),
  fan: (age) => 4 * age,
};

/** Draws a round afresh each time. All it remembers is in its aftermath. */
export class BoardPicture implements Painter {
  readonly aftermath: Aftermath;
  readonly #size: number;
  readonly #palette: Palette;
  readonly #under: Pen;
  readonly #over: Pen;
  /** By cell: its balloon or fixture. */
  readonly #cells: Image[];
  readonly #darts: Image[];
  readonly #reticle: Image;

  constructor({ add }: Phaser.Scene, size: number, palette: Palette) {
    const image = (): Image => add.image(0, 0, RETICLE_KEY);
    this.#size = size;
    this.#palette = palette;
    this.#under = add.graphics();
    this.#reticle = image().setDisplaySize(RETICLE_WIDTH, RETICLE_WIDTH);
    this.#cells = range(size * size).map(image);
    this.aftermath = new Aftermath(size, palette, range(size * size).map(image));
    this.#darts = range(4 * size).map(image);
    this.#over = add.graphics();
  }

  draw(round: Round, { hint, fatal }: Marks, now: number): void {
    const { board, aim } = round;
    const drift = motionIsReduced() ? 0 : now;
    this.#under.clear();
    this.#over.clear();
    for (const image of [...this.#cells, ...this.#darts]) image.setVisible(false).setRotation(0);
    for (const cell of board.balloons.keys()) this.#drawCell(board, cell, now, drift);
    for (const slot of board.darts.keys()) this.#drawWaitingDart(slot, round.dartWaitingIn(slot));
    for (const entity of round.entities) entity.draw(this);
    this.aftermath.draw(this.#over, now);

    const aiming = !round.result && !fatal;
    this.#reticle.setVisible(aiming);
    if (aiming && round.dartWaitingIn(aim.slot))
      drawSightLine({ under: this.#under, over: this.#over }, board, aim.slot, this.#palette, drift / 14);
    if (hint !== undefined) drawRing(this.#over, slotPoint(this.#size, hint), 62 + 4 * Math.sin(drift / 160), GOOD);
    if (fatal) this.#drawFatalShot(board, fatal);
  }

  reticle(_slot: Slot, position: Vector): void {
    this.#reticle.copyPosition(toCanvas(this.#size, position));
  }

  flyingDart(slot: Slot, colour: Colour, position: Vector, heading: Vector): void {
    show(at(this.#darts, slot), dartKey(colour, edgeBehind(heading)), toCanvas(this.#size, position), DART_WIDTH);
  }

  fixture(cell: Cell, fixture: Fixture, age: number): void {
    const image = show(at(this.#cells, cell), fixtureKey(fixture), cellPoint(this.#size, cell), cellWidth(this.#size));
    image.setRotation(motionIsReduced() ? 0 : TURN_OF[fixture.kind](age));
  }

  #drawWaitingDart(slot: Slot, colour: Colour | null): void {
    if (colour) this.flyingDart(slot, colour, slotCentre(this.#size, slot), headingOf(this.#size, slot));
  }

  #drawCell(board: Board, cell: Cell, now: number, drift: number): void {
    const [colour, piece, width] = [board.balloons[cell], board.pieces[cell], cellWidth(this.#size)];
    if (piece?.kind === 'fan') {
      const fan = cellPoint(this.#size, cell);
      drawUpdraught(this.#under, fan, fan.y - width * (updraughtOf(board, cell).length + 0.5), width, drift / 1000);
    }
    if (!colour) return;
    const { x, y, scale } = this.aftermath.balloonIn(cell, now);
    const bob = drift ? Math.sin(drift / 620 + cell * 1.7) * width * 0.025 : 0;
    show(at(this.#cells, cell), balloonKey(colour, piece), { x, y: y + bob }, width * scale);
  }

  #drawFatalShot(board: Board, shot: Shot): void {
    const width = cellWidth(this.#size);
    const cells = shot.kind === 'mismatch' ? [shot.cell] : [...fixturesUsedBy(shot), ...burstBy(shot)];
    this.#drawWaitingDart(shot.slot, shot.dart);
    drawRing(this.#over, slotPoint(this.#size, shot.slot), 64, BAD);
    const end = shot.kind === 'blast' ? shot.firecrackers[0] : cells.at(-1);
    for (const { from, to } of legsOf(board, shot.slot, end ?? null))
      drawDots(this.#under, from, to, inkOf(this.#palette[shot.dart].light), 0);
    for (const cell of cells) drawRing(this.#over, cellPoint(this.#size, cell), width * 0.48, BAD);
    for (const cell of shot.kind === 'burst' ? shot.cells.filter((each) => !board.balloons[each]) : [])
      show(at(this.#cells, cell), balloonKey(shot.dart), cellPoint(this.#size, cell), width).setAlpha(0.3);
  }
}
