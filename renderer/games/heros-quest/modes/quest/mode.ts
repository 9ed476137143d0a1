import { History } from '../../../../core/history';
import type { Mode } from '../../../../core/mode';
import type { HeroClass } from '../../common/content/rule-sets';
import { moveText } from '../../common/rules/moves';
import { type BotView, botViewOf, chooseJourneyMove } from './bots/bot';
import type { Happening } from './happenings';
import { isHeroClass } from './rules/adventurer';
import { type JourneyMove, movesOf, ROADS_MOVE, stepFrom, turnOf, victorOf } from './rules/moves';
import { leaderOf } from './rules/road';
import type { Journey } from './schema';
import { viewOf } from './view';

export interface JourneyState {
  journey: Journey;
  /** Null once it is over. */
  turn: ReturnType<typeof turnOf>;
  /** What the bot whose turn it is may see, if it is a bot's. */
  botView: BotView | null;
  /** A person has moved, and nothing has been rolled or revealed since. */
  isRevocable: boolean;
}

export interface Questing {
  /** The first moment: a new journey's, or a daily encounter's. */
  setup: Journey;
  state: JourneyState;
  snapshot: Journey;
  move: JourneyMove;
  /** All that came of one move. */
  event: Happening[];
  /** `all` is never given a turn. It is the seat of a player who leads all three. */
  seat: HeroClass | 'road' | 'all';
}

function stateOf(journey: Journey, isRevocable = false): JourneyState {
  const turn = turnOf(journey);
  return { journey, turn, botView: botViewOf(journey, turn), isRevocable: isRevocable && turn !== null };
}

export const questMode: Mode<Questing> = {
  start: (journey) => stateOf(journey),
  turnOf: ({ turn }) => turn,
  movesOf: ({ journey, turn }) => (turn ? movesOf(journey) : []),
  moveText,
  play(before, move) {
    const { journey, happenings, hasRevealed } = stepFrom(before.journey, move);
    const isAPersons = before.turn !== 'road' && !before.botView;
    return { state: stateOf(journey, !hasRevealed && (isAPersons || before.isRevocable)), events: [happenings] };
  },
  automaticMove: ({ turn, botView }) => (turn === 'road' ? ROADS_MOVE : botView && chooseJourneyMove(botView)),
  outcomeFor({ journey, turn }, seat) {
    if (turn) return 'playing';
    const victor = victorOf(journey);
    return victor && (seat === 'all' ? journey.seats[victor].player === 'person' : victor === seat) ? 'won' : 'lost';
  },
  viewFor({ journey, turn }, seat) {
    const [hero] = [seat, turn].filter(isHeroClass);
    return viewOf(hero ?? leaderOf(journey), journey, turn);
  },
  allowsUndo: ({ isRevocable }) => isRevocable,
  snapshotOf: ({ present }) => present.journey,
  restore: (journey) => History.of(stateOf(journey)),
};

/** The daily encounter ends at the last moment of its one fight. */
export const oneFightMode: Mode<Questing> = {
  ...questMode,
  play(before, move) {
    const { state, events } = questMode.play(before, move);
    const isWon = events.flat().some(({ type }) => type === 'cleared');
    return { state: isWon ? { ...state, turn: null, isRevocable: false } : state, events };
  },
  outcomeFor: ({ journey, turn }) => (turn ? 'playing' : journey.stage.kind === 'lost' ? 'lost' : 'won'),
};
