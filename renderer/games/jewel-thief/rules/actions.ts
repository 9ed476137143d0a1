import type { Direction, World } from '../world/model';
import { inspectCharacter, talk, trade } from './dealing';
import { describeExits, describePack, describeRoom } from './describe';
import { attack } from './fighting';
import { drop, equip, inspectDetail, inspectItem, take, use } from './handling';
import { arrive, flee, go } from './moving';
import { answer, giveUp, meetPuzzle, mentionPuzzle, solve } from './puzzles';
import { blankState, type State } from './state';
import { Turn } from './turn';

export type Action =
  | { type: 'look' | 'exits' | 'inventory' | 'solve' | 'give-up' }
  | { type: 'go'; direction: Direction }
  | { type: 'flee'; direction: Direction | null }
  | { type: 'take' | 'drop'; id: string; count?: number }
  | { type: 'use' | 'equip' | 'attack' | 'talk' | 'inspect-item' | 'inspect-character'; id: string }
  | { type: 'inspect-detail'; index: number }
  | { type: 'trade'; id: string; item: string | null }
  | { type: 'answer'; text: string };

const WAYS_BACK_FROM_DEATH = 'Your run is over. You can “undo”, “load checkpoint”, “load” a save, or “restart”.';

function act(turn: Turn, action: Action): void {
  switch (action.type) {
    case 'look':
      describeRoom(turn);
      return mentionPuzzle(turn);
    case 'exits':
      return describeExits(turn);
    case 'inventory':
      return describePack(turn);
    case 'solve':
      return solve(turn);
    case 'give-up':
      return giveUp(turn);
    case 'answer':
      return answer(turn, action.text);
    case 'go':
      return go(turn, action.direction);
    case 'flee':
      return flee(turn, action.direction);
    case 'take':
      return take(turn, action.id, action.count);
    case 'drop':
      return drop(turn, action.id, action.count);
    case 'use':
      return use(turn, action.id);
    case 'equip':
      return equip(turn, action.id);
    case 'attack':
      return attack(turn, action.id);
    case 'talk':
      return talk(turn, action.id);
    case 'trade':
      return trade(turn, action.id, action.item);
    case 'inspect-item':
      return inspectItem(turn, action.id);
    case 'inspect-character':
      return inspectCharacter(turn, action.id);
    case 'inspect-detail':
      return inspectDetail(turn, action.index);
  }
}

function hasWon(turn: Turn): boolean {
  const { goal, rooms } = turn.world;
  const { roomsSeen, room, outcome } = turn.state;
  if (outcome !== 'playing') return false;
  if (goal.type === 'puzzle') return turn.has(`puzzle:${goal.puzzle}`);
  if (goal.type === 'escape') return goal.rooms.includes(room) && turn.held(goal.item) > 0;
  return roomsSeen >= rooms.size;
}

function concluded(turn: Turn): Turn {
  if (hasWon(turn)) turn.change({ outcome: 'won', puzzle: null });
  return turn;
}

export function begin(world: World, room = world.start): Turn {
  const turn = new Turn(world, blankState(world, room));
  for (const paragraph of world.intro) turn.say(paragraph, 'story');
  arrive(turn);
  return concluded(turn);
}

/** The one way that a game changes. An action that is refused, or that only looks, returns the very same state. */
export function perform(world: World, state: State, action: Action): Turn {
  const turn = new Turn(world, state);
  if (state.outcome !== 'playing' && action.type !== 'inventory') {
    turn.refuse(state.outcome === 'won' ? 'The job is done. Type “restart” to play again.' : WAYS_BACK_FROM_DEATH);
    return turn;
  }

  const wasFighting = turn.foes.length > 0;
  act(turn, action);
  if (wasFighting && action.type === 'attack') meetPuzzle(turn);
  if (turn.state !== state) turn.change({ turns: state.turns + 1 });
  if (turn.state.outcome === 'dead' && state.outcome !== 'dead') turn.say(WAYS_BACK_FROM_DEATH, 'aside');
  return concluded(turn);
}
