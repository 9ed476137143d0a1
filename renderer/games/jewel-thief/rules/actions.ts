import type { Direction } from '../world/directions';
import type { Goal, World } from '../world/model';
import { countOf } from '../world/stock';
import { drop, take, throwItem } from './actions/carrying';
import { closeContainer, openContainer, setLit, setWorn, stow } from './actions/contraptions';
import { ask, show, talk, trade } from './actions/dealing';
import { attack, sufferBlows } from './actions/fighting';
import { inspectDetail, inspectItem, unlock, use, wield } from './actions/handling';
import { arrive, flee, go, moveTo, sneak } from './actions/moving';
import { answer, giveUp, meetPuzzle, mentionPuzzle, solve } from './actions/puzzles';
import { respond, responseTo } from './actions/responses';
import { fireEvents } from './consequences';
import { seize } from './guards/capture';
import { callOff, captorsFacing, hunters, shutDoor, tellOfPursuit } from './guards/chase';
import { listen, peek, senseChanges, senseGuards } from './guards/sensing';
import { comeOut, hide, lookOut, standDown } from './guards/stealth';
import type { Noun } from './nouns';
import { blankState, Situation, type State } from './state';
import { keepsTime, passTime } from './time';
import { Turn } from './turn';

export type Action =
  | { type: 'look' | 'exits' | 'inventory' | 'solve' | 'give-up' | 'wait' | 'listen' | 'come-out' | 'shut-door' }
  | { type: 'go' | 'flee' | 'sneak' | 'peek' | 'inspect-door'; direction: Direction }
  | { type: 'flee'; direction: null }
  | { type: 'take' | 'drop'; id: string; count?: number }
  | { type: 'use' | 'equip' | 'talk' | 'inspect-item' | 'inspect-character'; id: string }
  | { type: 'wear' | 'take-off' | 'light' | 'put-out' | 'close'; id: string }
  | { type: 'open'; id: string; key: string | null }
  | { type: 'unlock'; direction: Direction; key: string }
  | { type: 'put'; id: string; container: string }
  | { type: 'throw'; id: string; direction: Direction | null; at: Noun | null }
  | { type: 'attack'; id: string; weapon?: string }
  | { type: 'inspect-detail' | 'hide'; index: number }
  | { type: 'trade'; id: string; item: string | null }
  | { type: 'show'; id: string; item: string }
  | { type: 'ask'; id: string; topic: string | null }
  | { type: 'answer'; text: string }
  /** Any verb on any things. Unless the author has a response to it, it changes nothing. */
  | { type: 'antic'; verb: string; nouns: Noun[] };

/** Looking and talking take no time, even when they teach the thief something. */
const TIMELESS: Action['type'][] = [
  'look',
  'solve',
  'listen',
  'peek',
  'talk',
  'ask',
  'show',
  'inspect-item',
  'inspect-detail',
];
/** A foe strikes while the thief does these. Taking, using and attacking see to that themselves. */
const OFF_GUARD: Action['type'][] = ['wait', 'open', 'close', 'put', 'light', 'put-out', 'wear', 'take-off'];
const DONE_IN_HIDING: Action['type'][] = [...TIMELESS, 'hide', 'wait', 'throw', 'wear', 'take-off', 'put-out', 'sneak'];

function act(turn: Turn, action: Action): void {
  const { state } = turn;
  switch (action.type) {
    case 'look':
      turn.tell({ type: 'looked', state });
      senseGuards(turn);
      return mentionPuzzle(turn);
    case 'exits':
      return turn.tell({ type: 'listed-exits', state });
    case 'inventory':
      return turn.tell({ type: 'listed-pack', state });
    case 'solve':
      return solve(turn);
    case 'give-up':
      return giveUp(turn);
    case 'answer':
      return answer(turn, action.text);
    case 'wait':
      return turn.tell({ type: 'waited' });
    case 'listen':
      return listen(turn);
    case 'peek':
      return peek(turn, action.direction);
    case 'hide':
      return hide(turn, action.index);
    case 'come-out':
      return comeOut(turn);
    case 'shut-door':
      return shutDoor(turn);
    case 'go':
      return go(turn, action.direction);
    case 'sneak':
      return sneak(turn, action.direction);
    case 'flee':
      return flee(turn, action.direction);
    case 'take':
      return take(turn, action.id, action.count);
    case 'drop':
      return drop(turn, action.id, action.count);
    case 'throw':
      return throwItem(turn, action.id, action.direction, action.at);
    case 'use':
      return use(turn, action.id);
    case 'unlock':
      return unlock(turn, action.direction, action.key);
    case 'open':
      return openContainer(turn, action.id, action.key);
    case 'close':
      return closeContainer(turn, action.id);
    case 'put':
      return stow(turn, action.id, action.container);
    case 'light':
    case 'put-out':
      return setLit(turn, action.id, action.type === 'light');
    case 'wear':
    case 'take-off':
      return setWorn(turn, action.id, action.type === 'wear');
    case 'equip':
      if (wield(turn, action.id)) sufferBlows(turn, turn.foes);
      return;
    case 'attack':
      if (action.weapon === undefined || action.weapon === state.wielded || wield(turn, action.weapon))
        attack(turn, action.id);
      return;
    case 'talk':
      return talk(turn, action.id);
    case 'ask':
      return ask(turn, action.id, action.topic);
    case 'show':
      return show(turn, action.id, action.item);
    case 'trade':
      return trade(turn, action.id, action.item);
    case 'inspect-item':
      return inspectItem(turn, action.id);
    case 'inspect-character':
      return turn.tell({ type: 'inspected-character', character: action.id, state });
    case 'inspect-door':
      return turn.tell({ type: 'inspected-door', direction: action.direction, state });
    case 'inspect-detail':
      return inspectDetail(turn, action.index);
    case 'antic':
      return turn.tell({ type: 'antic', verb: action.verb, nouns: action.nouns });
  }
}

/** An action as a verb and its things, so that a button meets the same responses as a typed command. */
function deedOf({ room }: Situation, action: Action): { verb: string; nouns: Noun[] } {
  if (action.type === 'antic') return action;
  const verb = action.type.replace(/^inspect-.*/, 'inspect');
  const named = (kind: Noun['kind'], id: string | null | undefined): Noun[] => (id ? [{ kind, id, names: [] }] : []);
  if (action.type === 'inspect-detail')
    return { verb, nouns: [{ kind: 'detail', id: '', names: room.details[action.index]?.names ?? [] }] };
  if (!('id' in action)) return { verb, nouns: [] };
  const isOfAPerson = ['talk', 'ask', 'show', 'trade', 'attack', 'inspect-character'].includes(action.type);
  return {
    verb,
    nouns: [
      ...named(isOfAPerson ? 'character' : 'item', action.id),
      ...named('item', 'item' in action ? action.item : null),
    ],
  };
}

function isMet(now: Situation, goal: Goal): boolean {
  if (goal.type === 'puzzle') return now.has(`puzzle:${goal.puzzle}`);
  if (goal.type === 'escape') return goal.rooms.includes(now.state.room) && countOf(now.carried, goal.item) > 0;
  return now.state.roomsSeen >= now.world.rooms.size;
}

/** Lets everything follow that is going to, and ends the game if it is won. */
function settle(turn: Turn): void {
  fireEvents(turn);
  for (let to = turn.carriedTo; to !== null && turn.state.outcome === 'playing'; to = turn.carriedTo) {
    turn.carriedTo = null;
    for (const guard of hunters(turn)) callOff(turn, guard);
    moveTo(turn, to);
    fireEvents(turn);
  }
  standDown(turn);
  if (turn.state.outcome === 'playing' && turn.world.goals.some((goal) => isMet(turn, goal)))
    turn.change({ outcome: 'won', puzzle: null });
}

function letTheWorldMove(turn: Turn, before: State, action: Action): void {
  const isPlaying = (): boolean => turn.state.outcome === 'playing';
  const captor = captorsFacing(turn).find((guard) => captorsFacing(new Situation(turn.world, before)).includes(guard));
  if (captor && isPlaying()) {
    seize(turn, captor, 'lingered');
    settle(turn);
  }
  // Sneaking has already run the timers once.
  if (isPlaying()) passTime(turn, action.type === 'sneak' ? turn.state.timers : before.timers);
  settle(turn);
  if (!isPlaying()) return;
  senseChanges(turn, before);
  tellOfPursuit(turn);
}

export function begin(world: World, room = world.start): Turn {
  const turn = new Turn(world, blankState(world, room));
  for (const text of world.intro) turn.tell({ type: 'scene', text });
  arrive(turn);
  settle(turn);
  lookOut(turn);
  settle(turn);
  senseGuards(turn);
  return turn;
}

/** A thief who has broken out pockets what was confiscated at a stroke. */
const isReclaiming = (now: Situation, action: Action): boolean =>
  action.type === 'take' &&
  now.timesCaught > 0 &&
  !now.room.items.some(({ item }) => item === action.id) &&
  now.world.captures.some(({ keptIn }) => keptIn === now.state.room);

/** The one way that a game changes. An action that is refused, or that teaches nothing, returns the very same state. */
export function perform(world: World, state: State, action: Action): Turn {
  const turn = new Turn(world, state);
  if (state.outcome !== 'playing' && action.type !== 'inventory') {
    turn.refuse({ type: 'game-over', outcome: state.outcome });
    return turn;
  }

  const { foes } = turn;
  const deed = world.responses.size > 0 ? deedOf(turn, action) : null;
  const response = deed && responseTo(turn, deed.verb, deed.nouns);
  if (response) respond(turn, response, deed.nouns);
  else act(turn, action);
  if (foes.length > 0 && action.type === 'attack') meetPuzzle(turn);

  const isWaiting = action.type === 'wait' && keepsTime(world);
  if (turn.state === state && turn.carriedTo === null && !isWaiting) return turn;
  if (!response && OFF_GUARD.includes(action.type)) sufferBlows(turn, foes);
  settle(turn);
  if (turn.state.hiding !== null && !DONE_IN_HIDING.includes(action.type)) comeOut(turn);
  const isTimeless = TIMELESS.includes(action.type) || isReclaiming(new Situation(world, state), action);
  if (keepsTime(world) && !isTimeless) letTheWorldMove(turn, state, action);
  turn.change({ turns: state.turns + 1 });
  if (turn.state.outcome === 'dead') turn.tell({ type: 'run-ended' });
  return turn;
}
