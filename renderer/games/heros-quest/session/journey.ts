import type { Session } from '../../../core/session';
import { type TravellersView, travellersView } from '../bots/traveller';
import type { Happening } from '../journey/field';
import { type JourneyMove, movesOf, moveText, type Step, stepFrom, turnOf } from '../journey/moves';
import { summaryOf } from '../journey/records';
import type { Journey, Summary } from '../journey/stored';
import type { QuestEvent } from '../rules/moves';

export type JourneyEvent =
  | { type: 'happened'; happenings: Happening[]; isVictory: boolean }
  | { type: 'duelled'; events: QuestEvent[] }
  | { type: 'chose' }
  | { type: 'ended'; summary: Summary; isDefeat: boolean };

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
  botView: TravellersView | null;
}

/** The daily encounter ends with its one fight. */
type Extent = 'whole' | 'one-fight';

const ENTRIES_KEPT = 40;

function eventOf({ happenings, events, victory }: Step): JourneyEvent {
  if (happenings.length > 0) return { type: 'happened', happenings, isVictory: victory !== undefined };
  return events.length > 0 ? { type: 'duelled', events } : { type: 'chose' };
}

/** The Quest. People, bots and the monsters' clock send their moves alike. */
export class JourneySession implements Session<JourneyState, JourneyMove, JourneyEvent, Journey> {
  readonly #extent: Extent;
  #state: JourneyState;

  constructor(journey: Journey, extent: Extent = 'whole') {
    this.#extent = extent;
    this.#state = { journey, turn: turnOf(journey), entries: [], botView: travellersView(journey) };
  }

  get state(): JourneyState {
    return this.#state;
  }

  get snapshot(): Journey | null {
    const { journey, turn } = this.#state;
    return turn ? journey : null;
  }

  send(move: JourneyMove): JourneyEvent[] {
    const { journey: before, entries } = this.#state;
    if (!this.#state.turn || !movesOf(before).some((legal) => moveText(legal) === moveText(move))) return [];
    const step = stepFrom(before, move);
    const lastMoment = this.#extent === 'one-fight' ? step.victory : undefined;
    const journey = lastMoment ?? step.journey;
    const turn = lastMoment ? null : turnOf(journey);
    this.#state = {
      journey,
      turn,
      entries: [...entries, { ...step, before, move }].slice(-ENTRIES_KEPT),
      botView: turn && travellersView(journey),
    };
    return turn
      ? [eventOf(step)]
      : [eventOf(step), { type: 'ended', summary: summaryOf(journey), isDefeat: journey.stage.kind === 'lost' }];
  }
}
