import type { Trophy } from '../../../../../core/trophies';
import { MASTERPIECE_PAR, TROPHIES } from '../../../common/content/trophies';
import type { Board } from '../../../common/rules/board-parts';
import type { Shelf, Shelved } from '../schema';
import { isSameBoard } from './painting';
import { countOf, type Verdict } from './verdict';

/** It is not on the shelf until `withBoard` puts it there. */
export function newEntry({ boards }: Shelf, fields: Pick<Shelved, 'maker' | 'board'> & Partial<Shelved>): Shelved {
  const id = 1 + Math.max(0, ...boards.map((each) => each.id));
  return { title: '', par: null, stars: null, attempt: null, ...fields, id };
}

/** In the place that it had, or else first. */
export function withBoard({ boards }: Shelf, entry: Shelved): Shelf {
  const place = boards.findIndex(({ id }) => id === entry.id);
  return { boards: place < 0 ? [entry, ...boards] : boards.with(place, entry) };
}

export function withoutBoard({ boards }: Shelf, { id }: Shelved): Shelf {
  return { boards: boards.filter((each) => each.id !== id) };
}

export function twinOf({ boards }: Shelf, board: Board): Shelved | undefined {
  return boards.find((each) => isSameBoard(each.board, board));
}

/** What was known of the old board says nothing of the new one. */
export function repainted(entry: Shelved, board: Board): Shelved {
  return { ...entry, board, par: null, stars: null, attempt: null };
}

export function afterClearing(entry: Shelved, stars: number): Shelved {
  return { ...entry, stars: Math.max(stars, entry.stars ?? 0) };
}

export function trophiesForDesign({ maker, stars }: Shelved, verdict: Verdict): Trophy[] {
  const isTight =
    verdict.kind === 'winnable' &&
    verdict.par >= MASTERPIECE_PAR &&
    verdict.ways === 1 &&
    verdict.spares !== null &&
    countOf(verdict.spares) === 0;
  return TROPHIES.where({ brush: maker === 'player' && Boolean(stars) && isTight });
}
