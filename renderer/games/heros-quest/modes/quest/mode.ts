import { History } from '../../../../core/history';
import type { Mode } from '../../../../core/mode';
import type { HeroClass } from '../../common/content/rule-sets';
import type { FightEvent } from '../../common/rules/moves';
import { moveText } from '../../common/rules/moves';
import { type BotView, botViewOf, chooseJourneyMove } from './bots/bot';
import type { Happening } from './rules/field';
import { leaderOf } from './rules/journey';
import { type JourneyMove, MONSTERS_MOVE, movesOf, type Step, stepFrom, turnOf } from './rules/moves';
import type { Journey } from './schema';
import { viewOf } from './view';

type JourneyEvent =
  | { type: 'happened'; happenings: Happening[]; isVictory: boolean }
  | { type: 'fought'; events: FightEvent[] }
  | { type: 'chose' | 'fell' };

/** A move, with what led up to it and what came of it. */
export interface Entry extends Step {
  before: Journey;
  move: JourneyMove;
}

export interface JourneyState {
  journey: Journey;
  /** Null once it is over. */
  turn: ReturnType<typeof turnOf>;
  /** The latest moves since it was taken up, oldest first. */
  entries: Entry[];
  /** What the bot whose turn it is may see, if it is a bot's. */
  botView: BotView | null;
}

const ENTRIES_KEPT = 40;

function eventOf({ happenings, events, victory }: Step): JourneyEvent {
  if (happenings.length > 0) return { type: 'happened', happenings, isVictory: victory !== undefined };
  return events.length > 0 ? { type: 'fought', events } : { type: 'chose' };
}

export interface Questing {
  /** The first moment: a new journey's, or a daily encounter's. */
  setup: Journey;
  state: JourneyState;
  snapshot: Journey;
  move: JourneyMove;
  event: JourneyEvent;
  seat: HeroClass | 'monster';
}

const stateOf = (journey: Journey, entries: Entry[] = []): JourneyState => ({
  journey,
  turn: turnOf(journey),
  entries,
  botView: botViewOf(journey),
});

export const questMode: Mode<Questing> = {
  start: (journey) => stateOf(journey),
  turnOf: ({ turn }) => turn,
  movesOf: ({ journey, turn }) => (turn ? movesOf(journey) : []),
  moveText,
  play({ journey: before, entries }, move) {
    const step = stepFrom(before, move);
    const events: JourneyEvent[] = [eventOf(step)];
    if (step.journey.stage.kind === 'lost') events.push({ type: 'fell' });
    return { state: stateOf(step.journey, [...entries, { ...step, before, move }].slice(-ENTRIES_KEPT)), events };
  },
  automaticMove: ({ turn, botView }) => (turn === 'monster' ? MONSTERS_MOVE : botView && chooseJourneyMove(botView)),
  outcomeFor({ journey: { stage }, turn }, seat) {
    if (turn) return 'playing';
    return stage.kind === 'finale' && stage.winner === seat ? 'won' : 'lost';
  },
  viewFor: ({ journey }, seat) => viewOf(seat === 'monster' ? leaderOf(journey) : seat, journey),
  snapshotOf: ({ present }) => present.journey,
  restore: (journey) => History.of(stateOf(journey)),
};

/** The daily encounter ends at the last moment of its one fight. */
export const oneFightMode: Mode<Questing> = {
  ...questMode,
  play(before, move) {
    const { state, events } = questMode.play(before, move);
    const victory = state.entries.at(-1)?.victory;
    return { state: victory ? { ...state, journey: victory, turn: null, botView: null } : state, events };
  },
  outcomeFor: ({ journey, turn }) => (turn ? 'playing' : journey.stage.kind === 'lost' ? 'lost' : 'won'),
};
