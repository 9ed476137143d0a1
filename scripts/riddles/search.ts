import { at, range } from '../../renderer/core/lists';
import type { Random } from '../../renderer/core/random';
import { type Board, COLOURS, type Piece } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import { fixtureAt, risesOn } from '../../renderer/games/dragon-boom/common/rules/pieces';
import type { Idea } from '../../renderer/games/dragon-boom/modes/lantern-road/content/ideas';
import { armed, type Draft, type Sketch } from '../road/arming';
import { meritOf } from './merit';
import { faultOf, pruned } from './proof';

export interface Wish {
  ideas: Idea[];
  size: number;
  par: number;
  pieces: Piece['kind'][];
}

const CHANGES = 8000;
/** How much worse a change may be and still be kept, at first. It falls to nothing. */
const FIRST_SLACK = 2;
const PALETTE = COLOURS.slice(0, 3);

function place(sketch: Sketch, kind: Piece['kind'], random: Random): void {
  const { size, balloons, pieces } = sketch;
  const cell = random.pick(range(size * size).filter((each) => !pieces[each] && (kind !== 'fan' || each >= 2 * size)));
  const colour = random.pick(PALETTE);
  if (kind === 'mirror') pieces[cell] = { kind, slant: random.pick(['/', '\\'] as const) };
  else pieces[cell] = kind === 'inner' || kind === 'lantern' ? { kind, colour } : { kind };
  balloons[cell] = kind === 'inner' ? random.pick(PALETTE.filter((outer) => outer !== colour)) : null;
}

function change(sketch: Sketch, random: Random): void {
  const { balloons, pieces, darts } = sketch;
  const [cell, slot] = [random.between(0, balloons.length - 1), random.between(0, darts.length - 1)];
  const loaded = random.pick([...darts.keys()].filter((each) => darts[each]).concat(slot));
  const piece = pieces[cell];
  const what = random.pick(['cell', 'cell', 'cell', 'unload', 'move', 'dye'] as const);
  if (what === 'unload') darts[loaded] = null;
  else if (what === 'dye') darts[loaded] = random.pick(PALETTE);
  else if (what === 'move') [darts[slot], darts[loaded]] = [at(darts, loaded), at(darts, slot)];
  else if (!piece) balloons[cell] = random.pick([...PALETTE, null, null]);
  else {
    pieces[cell] = null;
    place(sketch, piece.kind, random);
  }
}

/** A few small changes, with just the darts that it then takes to clear the board. */
function varied({ board, solution }: Draft, random: Random): Draft {
  for (;;) {
    const sketch = { ...board, balloons: [...board.balloons], pieces: [...board.pieces], darts: [...board.darts] };
    for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) change(sketch, random);
    for (const { to } of risesOn(sketch)) if (!fixtureAt(sketch, to)) sketch.balloons[to] ??= random.pick(PALETTE);
    const unplanned = [...sketch.darts.keys()].filter((slot) => sketch.darts[slot] && !solution.includes(slot));
    const plan = random.between(0, 3) === 0 ? random.shuffled(solution) : solution;
    const draft = risesOn(sketch).length === 0 && armed(sketch, [...plan, ...unplanned, ...plan], PALETTE, random);
    if (!draft) continue;
    const darts = sketch.darts.map((dart, slot) => (draft.solution.includes(slot) ? dart : null));
    return { board: { ...sketch, darts }, solution: draft.solution };
  }
}

/** One climb from an empty board. It ends in a riddle with nothing to spare, or in none. */
export function seekRiddle({ ideas, size, par, pieces }: Wish, random: Random, changes = CHANGES): Board | null {
  const nothing = (length: number): null[] => range(length).map(() => null);
  const empty: Sketch = { size, balloons: nothing(size ** 2), pieces: nothing(size ** 2), darts: nothing(4 * size) };
  for (const kind of pieces) place(empty, kind, random);

  let present = { board: empty as Board, solution: [] as number[], merit: -Infinity };
  let best = present;
  for (const step of range(changes)) {
    const draft = varied(present, random);
    if (draft.solution.length > par + 1) continue;
    const merit = meritOf(draft.board, ideas, par);
    const slack = (FIRST_SLACK * random.between(0, changes - step)) / changes;
    if (merit >= present.merit - slack) present = { ...draft, merit };
    if (present.merit > best.merit) best = present;
  }
  return faultOf(best.board, ideas) === null ? pruned(best.board, ideas) : null;
}
