import { at, range } from '../../renderer/core/lists';
import type { Random } from '../../renderer/core/random';
import {
  type Board,
  COLOURS,
  type Colour,
  type Piece,
} from '../../renderer/games/dragon-boom/common/rules/board-parts';
import { fixtureAt, risesOn } from '../../renderer/games/dragon-boom/common/rules/pieces';
import type { Cell } from '../../renderer/games/dragon-boom/common/rules/ring';
import { armed, type Draft, type Sketch } from './arming';
import type { Recipe } from './recipes';
import { SHAPES } from './shapes';

/** Makes boards to a recipe, and small changes to them. It knows nothing of which are good. */
export class Drafts {
  readonly #recipe: Recipe;
  readonly #random: Random;
  readonly #palette: Colour[];
  readonly #size: number;
  readonly #outline: boolean[];

  constructor(recipe: Recipe, random: Random) {
    const rows = SHAPES[recipe.shape].split(' ');
    this.#recipe = recipe;
    this.#random = random;
    this.#palette = random.shuffled(COLOURS).slice(0, recipe.colours);
    this.#size = rows.length;
    this.#outline = [...rows.join('')].map((mark) => mark === '#');
  }

  fresh(): Draft {
    for (;;) {
      const sketch = this.#painted();
      for (const kind of this.#recipe.pieces) this.#place(sketch, kind);
      const draft = this.#isSound(sketch) && armed(sketch, [], this.#palette, this.#random);
      if (draft) return this.varied(draft);
    }
  }

  /** One to three small changes, and whatever darts it then takes to clear the board. */
  varied({ board, solution }: Draft): Draft {
    for (;;) {
      const sketch = { ...board, balloons: [...board.balloons], pieces: [...board.pieces], darts: [...board.darts] };
      for (let left = this.#random.pick([1, 1, 2, 3]); left > 0; left--) this.#change(sketch);
      const draft = this.#isSound(sketch) && armed(sketch, solution, this.#palette, this.#random);
      if (draft) return draft;
    }
  }

  #colour(): Colour {
    return this.#random.pick(this.#palette);
  }

  #cell(): Cell {
    return this.#random.between(0, this.#size ** 2 - 1);
  }

  /** Strips of colour, laid one over another, so that there are chains to burst. */
  #painted(): Sketch {
    const size = this.#size;
    const paint = this.#outline.map(() => this.#colour());
    for (let strips = 3 * size; strips > 0; strips--) {
      const [start, step, colour] = [this.#cell(), this.#random.pick([1, size]), this.#colour()];
      for (const along of range(this.#random.between(2, size))) paint[start + along * step] = colour;
    }
    const balloons = this.#outline.map((isFull, cell) => (isFull ? at(paint, cell) : null));
    return { size, balloons, pieces: balloons.map(() => null), darts: range(4 * size).map(() => null) };
  }

  #piece(kind: Piece['kind']): Piece {
    if (kind === 'mirror') return { kind, slant: this.#random.pick(['/', '\\'] as const) };
    return kind === 'inner' || kind === 'lantern' ? { kind, colour: this.#colour() } : { kind };
  }

  #place({ size, balloons, pieces }: Sketch, kind: Piece['kind']): void {
    const cell = kind === 'fan' ? size * (size - 1) + (this.#cell() % size) : this.#cell();
    pieces[cell] = this.#piece(kind);
    if (kind !== 'inner') balloons[cell] = null;
    if (kind !== 'fan') return;
    for (let above = cell - size; above >= 0; above -= size) if (!pieces[above]) balloons[above] ??= this.#colour();
  }

  #isSound(board: Board): boolean {
    const isHidden = (piece: Piece | null, cell: Cell): boolean =>
      piece?.kind === 'inner' && [null, piece.colour].includes(at(board.balloons, cell));
    return (
      board.pieces.filter(Boolean).length === this.#recipe.pieces.length &&
      !board.pieces.some(isHidden) &&
      risesOn(board).length === 0
    );
  }

  #change(sketch: Sketch): void {
    const { balloons, pieces, darts } = sketch;
    const [cell, slot] = [this.#cell(), this.#random.between(0, darts.length - 1)];
    const piece = pieces[cell];
    const change = this.#random.pick(['load', 'unload', 'unload', 'repaint', 'repaint', 'move'] as const);
    if (change === 'load') darts[slot] = this.#colour();
    else if (change === 'unload') darts[slot] = null;
    else if (change === 'repaint' && balloons[cell]) balloons[cell] = this.#colour();
    else if (change === 'repaint' && piece) pieces[cell] = this.#piece(piece.kind);
    else if (piece && piece.kind !== 'fan') {
      if (fixtureAt(sketch, cell) && this.#outline[cell]) balloons[cell] = this.#colour();
      pieces[cell] = null;
      this.#place(sketch, piece.kind);
    } else this.#change(sketch);
  }
}
