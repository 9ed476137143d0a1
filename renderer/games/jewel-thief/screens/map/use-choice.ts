import { useState } from 'react';
import { aimedAt, type Heading } from '../../map/aim';
import type { Board, ChartMove } from '../../map/chart-schema';
import { MANNERS, type Manner } from '../../rules/guards/terms';

/** What the player is considering. */
interface Considered {
  turn: string;
  /** The command that the arrows have picked, and the one under the pointer or the focus. */
  aim: string | null;
  pointed: string | null;
  turnsAhead: number;
}

export interface Choosing extends Omit<Considered, 'turn' | 'aim'> {
  manner: Manner;
  missile: string | undefined;
  /** A move for each exit, in that manner. */
  moves: ChartMove[];
  aimed: ChartMove | undefined;
  setManner(manner: Manner): void;
  nextMissile(): void;
  aimAt(heading: Heading): void;
  point(command: string | null): void;
  lookAhead(turns: number): void;
  clear(): void;
}

const afresh = (turn: string): Considered => ({ turn, aim: null, pointed: null, turnsAhead: 0 });

/** The choice of a move. Each turn begins afresh, at a walk, so that a sneak or a throw is never repeated by mistake. */
export function useChoice(board: Board): Choosing {
  const turn = `${board.turn} ${board.thief.room}`;
  const [considered, setConsidered] = useState(afresh(turn));
  const [wanted, setWanted] = useState<Manner>('go');
  const [favourite, setFavourite] = useState<string>();
  if (considered.turn !== turn) {
    setConsidered(afresh(turn));
    setWanted('go');
  }
  const change = (fields: Partial<Considered>): void => setConsidered((last) => ({ ...last, ...fields }));

  const missiles = [...new Set(board.moves.flatMap((move) => move.missile ?? []))];
  const missile = missiles.find((each) => each === favourite) ?? missiles[0];
  const choices = board.moves.filter((move) => move.direction && (move.missile ?? missile) === missile);
  const manner = choices.some(({ kind }) => kind === wanted) ? wanted : 'go';
  const aimed = choices.find(({ command }) => command === considered.aim);
  return {
    ...considered,
    manner,
    missile,
    aimed,
    moves: choices.filter(({ kind }) => kind === manner),
    setManner(chosen) {
      setWanted(chosen);
      change({ aim: null });
    },
    nextMissile: () => setFavourite(missiles[(missiles.indexOf(missile ?? '') + 1) % missiles.length]),
    aimAt(heading) {
      const move = aimedAt(choices, heading, manner, aimed);
      setWanted(MANNERS.find((each) => each === move?.kind) ?? manner);
      change({ aim: move?.command ?? null, pointed: null, turnsAhead: 0 });
    },
    point: (pointed) => setConsidered((last) => (last.pointed === pointed ? last : { ...last, pointed })),
    lookAhead: (turnsAhead) => change({ turnsAhead, aim: null, pointed: null }),
    clear: () => setConsidered(afresh(turn)),
  };
}
