import { DIRECTIONS, type Direction } from '../../world/directions';
import { clueTitle, type Item } from '../../world/model';
import { get } from '../../world/queries';
import { described } from '../conditions';
import { makeNoise, part, receive } from '../consequences';
import { findsIn, stillHidden } from '../finds';
import { subjectsOf } from '../nouns';
import { isDark, itemsInView } from '../sight';
import { FULL_HEALTH, type Situation } from '../state';
import type { Turn } from '../turn';
import { isAnswer } from './answers';
import { inHand } from './carrying';
import { closeContainer, isLockedShut, keysTo, openContainer, setLit, setWorn } from './contraptions';
import { sufferBlows } from './fighting';
import { answer, obstacleTo } from './puzzles';

export function inspectItem(turn: Turn, id: string): void {
  const item = get(turn.world.items, id);
  turn.tell({ type: 'inspected-item', item: id, state: turn.state });
  if (item.type === 'useable' && item.loot === 0 && item.description)
    turn.note({ title: item.name, text: item.description });
}

export function inspectDetail(turn: Turn, index: number): void {
  const { room, foes } = turn;
  const detail = room.details[index];
  if (!detail || isDark(turn)) return turn.refuse(detail ? { type: 'too-dark' } : { type: 'not-here', name: 'That' });
  const text = described(turn, subjectsOf({ kind: 'detail', id: '', names: detail.names }), detail.text);
  const hidden = stillHidden(turn, index);
  const isAFind = hidden.length > 0;
  turn.tell({
    type: 'inspected-detail',
    name: detail.names[0] ?? '',
    text,
    isSpent: detail.gives.length > 0 && !isAFind,
  });
  if (detail.isClue) turn.note({ title: clueTitle(room.name, detail.names), text });
  if (!isAFind) return;
  for (const { mark } of findsIn(room, index)) turn.mark(mark);
  receive(turn, hidden);
  sufferBlows(turn, foes);
}

/** False once the turn has been told why not. */
export function wield(turn: Turn, id: string): boolean {
  if (get(turn.world.items, id).type !== 'weapon') turn.refuse({ type: 'not-a-weapon', item: id });
  else if (inHand(turn, id)) {
    turn.change({ wielded: id });
    turn.tell({ type: 'wielded', item: id, blow: turn.blow });
  }
  return turn.state.wielded === id;
}

function waysOpenedBy(now: Situation, id: string): Direction[] {
  const { room } = now;
  return DIRECTIONS.filter((way) => now.isLocked(room, way) && room.locks[way]?.keys.includes(`item:${id}`));
}

export function answersThePuzzle(now: Situation, { name }: Item): boolean {
  const puzzle = now.waitingPuzzle;
  return Boolean(
    puzzle && isAnswer(puzzle, name) && (puzzle.needs || !obstacleTo(now, puzzle)) && now.foes.length === 0,
  );
}

const quietens = ({ world }: Situation, id: string): boolean => (world.noises.get(`item:${id}`) ?? 0) < 0;

/** Whether using an item would answer a puzzle, open a door or lower the alarm. Any handy verb does for those. */
export function hasAUseHere(now: Situation, id: string): boolean {
  return answersThePuzzle(now, get(now.world.items, id)) || waysOpenedBy(now, id).length > 0 || quietens(now, id);
}

function openWays(turn: Turn, key: string, ways: Direction[]): void {
  const { room } = turn;
  for (const direction of ways) {
    turn.mark(`unlocked:${room.locks[direction]?.id}`);
    turn.tell({ type: 'opened-way', room: room.id, direction, key });
  }
  if ((turn.world.noises.get(`item:${key}`) ?? 0) > 0) makeNoise(turn, `item:${key}`);
}

export function unlock(turn: Turn, direction: Direction, key: string): void {
  if (!waysOpenedBy(turn, key).includes(direction)) return turn.refuse({ type: 'wrong-key', item: key });
  if (!inHand(turn, key)) return;
  const { foes } = turn;
  openWays(turn, key, [direction]);
  sufferBlows(turn, foes);
}

function consume(turn: Turn, { id, type, value }: Item): void {
  const healed = type === 'consumable' ? Math.min(value, FULL_HEALTH - turn.state.health) : 0;
  part(turn, id, 1);
  turn.change({ health: turn.state.health + healed });
  turn.tell({ type: 'consumed', item: id, healed, health: turn.state.health });
}

/** Does whatever the item is for. */
export function use(turn: Turn, id: string): void {
  const known = get(turn.world.items, id);
  const item = known.fixed === null ? inHand(turn, id) : known;
  if (!item) return;
  if (answersThePuzzle(turn, item)) return answer(turn, item.name);

  const { foes } = turn;
  const ways = waysOpenedBy(turn, id);
  const box = [...turn.state.pack, ...itemsInView(turn)].find(
    (stack) => isLockedShut(turn, stack.item) && keysTo(turn, stack.item).includes(id),
  );
  if (ways.length > 0) openWays(turn, id, ways);
  else if (box) openContainer(turn, box.item, id);
  else if (quietens(turn, id)) {
    if (turn.state.alarm === 0 && item.type !== 'consumable') return turn.refuse({ type: 'alarm-silent', item: id });
    consume(turn, item);
    makeNoise(turn, `item:${id}`);
  } else if (item.light) setLit(turn, id, !turn.has(`lit:${id}`));
  else if (item.wearable) setWorn(turn, id, !turn.has(`worn:${id}`));
  else if (item.container && turn.has(`open:${id}`)) closeContainer(turn, id);
  else if (item.container) openContainer(turn, id, null);
  else if (item.type === 'weapon') wield(turn, id);
  else if (item.type === 'consumable') consume(turn, item);
  else inspectItem(turn, id);
  sufferBlows(turn, foes);
}
