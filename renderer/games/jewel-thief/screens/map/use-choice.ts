import { useState } from 'react';
import { aimedAt, type Heading } from '../../map/aim';
import type { Board, ChartMove } from '../../map/chart-schema';
import { MANNERS, type Manner } from '../../rules/guards/terms';

/** What the player is considering. */
interface Considered {
  turn: string;
  manner: Manner | null;
  /** The command that the arrows have picked, and the one under the pointer or the focus. */
  aim: string | null;
  pointed: string | null;
  turnsAhead: number;
}

export interface Choosing extends Omit<Considered, 'turn' | 'aim' | 'manner'> {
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

const afresh = (turn: string): Considered => ({ turn, manner: null, aim: null, pointed: null, turnsAhead: 0 });

/** The choice of a move. Walking or sneaking is kept once its button is pressed; any other choice lasts one move. */
export function useChoice(board: Board): Choosing {
  const turn = `${board.turn} ${board.thief.room}`;
  const [considered, setConsidered] = useState(afresh(turn));
  const [gait, setGait] = useState<Manner>('go');
  const [favourite, setFavourite] = useState<string>();
  if (considered.turn !== turn) setConsidered(afresh(turn));
  const change = (fields: Partial<Considered>): void => setConsidered((last) => ({ ...last, ...fields }));

  const missiles = [...new Set(board.moves.flatMap((move) => move.missile ?? []))];
  const missile = missiles.find((each) => each === favourite) ?? missiles[0];
  const choices = board.moves.filter((move) => move.direction && (move.missile ?? missile) === missile);
  const canSneak = choices.some(({ kind, preview }) => kind === 'sneak' && preview.risk !== 'shut');
  const manner = considered.manner ?? (canSneak ? gait : 'go');
  const aimed = choices.find(({ command }) => command === considered.aim);
  return {
    ...considered,
    manner,
    missile,
    aimed,
    moves: choices.filter(({ kind }) => kind === manner),
    setManner(chosen) {
      if (chosen === 'go' || chosen === 'sneak') setGait(chosen);
      change({ manner: chosen, aim: null });
    },
    nextMissile: () => setFavourite(missiles[(missiles.indexOf(missile ?? '') + 1) % missiles.length]),
    aimAt(heading) {
      const move = aimedAt(choices, heading, manner, aimed);
      const kind = MANNERS.find((each) => each === move?.kind);
      change({ manner: kind ?? considered.manner, aim: move?.command ?? null, pointed: null, turnsAhead: 0 });
    },
    point: (pointed) => setConsidered((last) => (last.pointed === pointed ? last : { ...last, pointed })),
    lookAhead: (turnsAhead) => change({ turnsAhead, aim: null, pointed: null }),
    clear: () => setConsidered(afresh(turn)),
  };
}
