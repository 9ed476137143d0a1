import type Phaser from 'phaser';
import { at, range } from '../../../core/lists';
import { motionIsReduced } from '../../../platform/settings';
import { type Colour, type Shot, targetOf } from '../rules/board';
import type { Painter } from '../rules/drawable-entity';
import { cellCentre, headingOf, moved, slotCentre, type Vector } from '../rules/geometry';
import { type Cell, edgeOf, type Slot } from '../rules/ring';
import type { Round } from '../rules/round';
import { BURST_MS, drawBrackets, drawBurst, drawDots, drawRing, inkOf, RIPPLE_MS } from './effects';
import { cellWidth, toStage } from './layout';
import type { Palette } from './palettes';
import { balloonKey, DART_WIDTH, dartKey, RETICLE_KEY, RETICLE_WIDTH } from './textures';

/** What the screens want pointed out. */
export interface Marks {
  hint?: Slot;
  fatal?: Shot;
}

type Image = Phaser.GameObjects.Image;

const GOOD = 0x8fe6b0;
const BAD = 0xff6b6b;
const SIGHT = 0xfff3c4;

/** Draws a round afresh on every frame. All it remembers is which balloons are still seen bursting. */
export class BoardPicture implements Painter {
  readonly #size: number;
  readonly #palette: Palette;
  readonly #under: Phaser.GameObjects.Graphics;
  readonly #over: Phaser.GameObjects.Graphics;
  readonly #balloons: Image[];
  readonly #darts: Image[];
  readonly #reticle: Image;
  readonly #bursts = new Map<Cell, { colour: Colour; at: number }>();

  constructor({ add }: Phaser.Scene, size: number, palette: Palette) {
    const image = (): Image => add.image(0, 0, RETICLE_KEY);
    this.#size = size;
    this.#palette = palette;
    this.#under = add.graphics();
    this.#reticle = image().setDisplaySize(RETICLE_WIDTH, RETICLE_WIDTH);
    this.#balloons = range(size * size).map(image);
    this.#darts = range(4 * size).map(image);
    this.#over = add.graphics();
  }

  burst(cells: Cell[], colour: Colour, now: number): void {
    if (motionIsReduced()) return;
    for (const [place, cell] of cells.entries()) this.#bursts.set(cell, { colour, at: now + place * RIPPLE_MS });
  }

  draw(round: Round, { hint, fatal }: Marks, now: number): void {
    const drift = motionIsReduced() ? 0 : now;
    this.#under.clear();
    this.#over.clear();
    for (const [cell, colour] of round.board.balloons.entries()) this.#drawBalloon(cell, colour, now, drift);
    for (const [slot, image] of this.#darts.entries()) {
      const colour = round.dartWaitingIn(slot);
      if (colour) this.flyingDart(slot, colour, slotCentre(this.#size, slot));
      else image.setVisible(false);
    }
    for (const entity of round.entities) entity.draw(this);

    const aiming = !round.result && !fatal;
    this.#reticle.setVisible(aiming);
    if (aiming && round.dartWaitingIn(round.aim.slot)) this.#drawSightLine(round, drift);
    if (hint !== undefined) drawRing(this.#over, this.#slotPoint(hint), 62 + 4 * Math.sin(drift / 160), GOOD);
    if (fatal) this.#drawFatalShot(fatal);
  }

  reticle(_slot: Slot, position: Vector): void {
    this.#reticle.copyPosition(toStage(this.#size, position));
  }

  flyingDart(slot: Slot, colour: Colour, position: Vector): void {
    show(at(this.#darts, slot), dartKey(colour, edgeOf(this.#size, slot)), toStage(this.#size, position), DART_WIDTH);
  }

  #drawBalloon(cell: Cell, standing: Colour | null, now: number, drift: number): void {
    const image = at(this.#balloons, cell).setVisible(false);
    const width = cellWidth(this.#size);
    const { x, y } = this.#cellPoint(cell);
    const bobbing = { x, y: y + Math.sin(drift / 620 + cell * 1.7) * (drift ? width * 0.025 : 0) };
    const burst = this.#bursts.get(cell);

    if (standing) show(image, balloonKey(standing), bobbing, width);
    else if (burst && now < burst.at) {
      const swelling = Math.max(0, 1 - (burst.at - now) / (2 * RIPPLE_MS));
      show(image, balloonKey(burst.colour), bobbing, width * (1 + 0.22 * swelling));
    } else if (burst && now < burst.at + BURST_MS) {
      drawBurst(this.#over, bobbing, width, this.#palette[burst.colour], (now - burst.at) / BURST_MS);
    }
  }

  #drawSightLine({ aim: { slot }, board }: Round, drift: number): void {
    const target = targetOf(board, slot);
    const start = slotCentre(this.#size, slot);
    const farSide = toStage(this.#size, moved(start, headingOf(this.#size, slot), this.#size + 0.4));
    const end = target === null ? farSide : this.#cellPoint(target);
    drawDots(this.#under, this.#slotPoint(slot), end, SIGHT, drift / 14);
    if (target !== null) drawBrackets(this.#over, end, cellWidth(this.#size) * 0.92, SIGHT);
  }

  #drawFatalShot(shot: Shot): void {
    const width = cellWidth(this.#size);
    const cells = shot.kind === 'mismatch' ? [shot.cell] : shot.kind === 'burst' ? shot.cells : [];
    const from = this.#slotPoint(shot.slot);
    this.flyingDart(shot.slot, shot.dart, slotCentre(this.#size, shot.slot));
    drawRing(this.#over, from, 64, BAD);
    for (const cell of cells) {
      drawDots(this.#under, from, this.#cellPoint(cell), inkOf(this.#palette[shot.dart].light), 0);
      drawRing(this.#over, this.#cellPoint(cell), width * 0.48, BAD);
      if (shot.kind === 'burst')
        show(at(this.#balloons, cell), balloonKey(shot.dart), this.#cellPoint(cell), width).setAlpha(0.3);
    }
  }

  #cellPoint(cell: Cell): Vector {
    return toStage(this.#size, cellCentre(this.#size, cell));
  }

  #slotPoint(slot: Slot): Vector {
    return toStage(this.#size, slotCentre(this.#size, slot));
  }
}

function show(image: Image, key: string, position: Vector, width: number): Image {
  if (image.texture.key !== key) image.setTexture(key);
  return image.setVisible(true).setAlpha(1).copyPosition(position).setDisplaySize(width, width);
}
