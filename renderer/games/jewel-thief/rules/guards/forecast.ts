import { range } from '../../../../core/lists';
import type { Guard, World } from '../../world/model';
import { get } from '../../world/queries';
import { type Action, perform } from '../actions';
import type { GameEvent, Refusal } from '../events';
import { Situation, type State } from '../state';
import type { Turn } from '../turn';
import { EARSHOT, patrolOf, roomsAround } from './patrols';
import { coverFrom } from './sensing';
import { type Risk, TURNS_AHEAD } from './terms';
import { isForeseeable, knownGuards, knowsRound, type Whereabouts } from './whereabouts';

/** What an action would come to. */
export interface Outcome {
  risk: Risk;
  /** The characters that the risk comes from. */
  culprits: string[];
  refusal: Refusal | null;
  /** The room of each foreseeable guard afterwards, by his ID. */
  places: Map<string, string>;
  /** Those whom a throw draws, each with the rooms that he crosses, from his own to where it lands. */
  drawn: Map<string, string[]>;
  /** Whether any of them comes by way of the thief's room. */
  isDrawnHere: boolean;
  /** The rooms in which a throw is heard. */
  earshot: string[];
}

/** Of more guards than this, only those within `NEIGHBOURHOOD` rooms are followed. */
const MOST_FOLLOWED = 24;
const NEIGHBOURHOOD = 6;
/** A guard who was last known of longer ago than this could be anywhere. */
const STALE_TURNS = 2;

const RISK_BY_EVENT: [GameEvent['type'], Risk][] = [
  ['seized', 'caught'],
  ['spotted', 'seen'],
  ['chased', 'chased'],
  ['guard-lured', 'heard'],
];

const namedIn = (events: GameEvent[], type: GameEvent['type']): string[] => [
  ...new Set(events.flatMap((event) => (event.type === type && 'character' in event ? event.character : []))),
];

/**
 * What the thief can work out in advance. It holds no rule of its own: it plays actions through the real ones, in a copy
 * of the world that has only the guards whose places are known, so that it cannot give away the rest.
 */
export class Forecast {
  readonly guards: Whereabouts[];
  readonly #now: Situation;
  readonly #imagined: World;

  constructor(now: Situation) {
    const known = knownGuards(now);
    const near = known.length > MOST_FOLLOWED ? roomsAround(now, now.room, NEIGHBOURHOOD) : null;
    this.guards = near ? known.filter(({ room }) => near.has(room)) : known;
    this.#now = now;
    // One whose round is unknown is imagined as keeping to the room that he is in.
    const guards = this.guards.flatMap(({ guard, room, turnsAgo, isRoundKnown }): Guard | Guard[] => {
      if (isRoundKnown) return guard;
      return turnsAgo === 0 ? { ...guard, route: [room], otherRounds: [] } : [];
    });
    this.#imagined = now.world.isCased && !near ? now.world : { ...now.world, guards };
  }

  /** Each guard's room on each of the coming turns, for as long as that can be told, if the thief keeps out of sight. */
  ahead(): Map<string, string[]> {
    const foreseeable = this.guards.filter(isForeseeable);
    const turns = foreseeable.length > 0 ? this.#lyingLow(this.#now.state, TURNS_AHEAD) : [];
    return new Map(
      foreseeable.map(({ guard, isRoundKnown }) => {
        const rooms: string[] = [];
        for (const later of turns) {
          const { room, heading, pause } = patrolOf(later, guard);
          if (isRoundKnown && !knowsRound(later, guard)) break;
          rooms.push(room);
          if (!isRoundKnown && heading === null && pause === 0) break;
        }
        return [guard.id, rooms];
      }),
    );
  }

  of(action: Action): Outcome {
    const turn = perform(this.#imagined, this.#now.state, action);
    const refusal = turn.events.find((event) => event.type === 'refused')?.refusal ?? null;
    if (refusal && turn.state.clock === this.#now.state.clock)
      return {
        risk: 'shut',
        culprits: [],
        refusal,
        places: new Map(),
        drawn: new Map(),
        isDrawnHere: false,
        earshot: [],
      };

    const landing = action.type === 'throw' && action.direction ? this.#now.room.exits[action.direction] : undefined;
    const drawn: Outcome['drawn'] = landing === undefined ? new Map() : this.#drawnTo(landing, turn);
    const [risk, culprits] = this.#riskOf(turn, action);
    return {
      risk,
      culprits,
      refusal: null,
      places: new Map(this.guards.filter(isForeseeable).map(({ guard }) => [guard.id, patrolOf(turn, guard).room])),
      drawn,
      isDrawnHere: [...drawn.values()].some((rooms) => rooms.slice(1).includes(turn.state.room)),
      earshot: landing === undefined ? [] : [...roomsAround(turn, get(turn.world.rooms, landing), EARSHOT).keys()],
    };
  }

  #lyingLow(state: State, turns: number): Situation[] {
    let latest = new Situation(this.#imagined, { ...state, hiding: state.hiding ?? '' });
    return range(turns).map(() => {
      latest = perform(this.#imagined, latest.state, { type: 'wait' });
      return latest;
    });
  }

  #drawnTo(landing: string, turn: Turn): Outcome['drawn'] {
    const ids = [...namedIn(turn.events, 'guard-lured'), ...namedIn(turn.events, 'tricked')];
    const turns = ids.length > 0 ? [turn, ...this.#lyingLow(turn.state, EARSHOT + 1)] : [];
    return new Map(
      this.guards
        .filter(({ guard }) => ids.includes(guard.id))
        .map(({ guard, room }) => {
          const rooms = [...new Set([room, ...turns.map((later) => patrolOf(later, guard).room)])];
          return [guard.id, rooms.slice(0, rooms.indexOf(landing) + 1 || undefined)];
        }),
    );
  }

  #riskOf(turn: Turn, action: Action): [Risk, string[]] {
    const now = this.#now;
    if (action.type === 'peek') return ['safe', []];
    const guessed = this.guards.filter((each) => !isForeseeable(each));
    // A walker is seen or heard before anybody else has moved, so there is no guesswork in that.
    const isSure = (id: string): boolean =>
      action.type === 'go' || action.type === 'flee' || !guessed.some(({ guard }) => guard.id === id);
    // Drawing guards is what a throw is for.
    const risks = RISK_BY_EVENT.filter(([, risk]) => risk !== 'heard' || action.type !== 'throw');
    for (const [type, risk] of risks) {
      const culprits = namedIn(turn.events, type).filter(isSure);
      if (culprits.length > 0) return [risk, culprits];
    }
    const lurking = now.knows(turn.room.id) ? now.foesIn(turn.room).map(({ id }) => id) : [];
    if (lurking.length > 0 && turn.foes.length > 0) return ['seen', [...new Set(lurking)]];

    const turnsTaken = turn.state.clock - now.state.clock;
    const threats = guessed.filter(({ guard, room, turnsAgo }) => {
      if (turnsTaken === 0 || turnsAgo > STALE_TURNS || coverFrom(turn, guard)) return false;
      return roomsAround(now, get(now.world.rooms, room), turnsAgo + turnsTaken).has(turn.room.id);
    });
    const doubts = [...threats.map(({ guard }) => guard.id), ...namedIn(turn.events, 'spotted')];
    return doubts.length > 0 ? ['unsure', [...new Set(doubts)]] : ['safe', []];
  }
}
