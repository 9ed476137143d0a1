import { DIRECTIONS, get, type Item } from '../world/model';
import { added, countOf } from '../world/stock';
import { alertWitnesses, happen, makeNoise, receive } from './consequences';
import { itemText, stackName } from './describe';
import { sufferBlows } from './fighting';
import { answer, isAnswer, obstacleTo } from './puzzles';
import { FULL_HEALTH } from './state';
import type { Turn } from './turn';

export function take(turn: Turn, item: string, most = Infinity): void {
  const { world, foes } = turn;
  const lying = turn.itemsIn(turn.room);
  const { name } = get(world.items, item);
  const wanted = Math.min(most, countOf(lying, item));
  if (wanted === 0) return turn.refuse(turn.held(item) > 0 ? `You already have ${name}.` : `${name} is not here.`);
  const count = Math.min(wanted, turn.spaceFor(item));
  if (count === 0) return turn.refuse(`Your pack has no room for ${name}. Drop something first.`);

  turn.setItems(added(lying, item, -count));
  turn.change({ pack: added(turn.state.pack, item, count) });
  turn.say(`You take ${stackName(world, { item, count })}.${count < wanted ? ' The rest will not fit.' : ''}`, 'good');
  happen(turn, `item:${item}`);
  alertWitnesses(turn);
  sufferBlows(turn, foes);
}

export function part(turn: Turn, item: string, count: number): void {
  const pack = added(turn.state.pack, item, -count);
  const isGone = countOf(pack, item) === 0;
  turn.change({
    pack,
    wielded: isGone && turn.state.wielded === item ? null : turn.state.wielded,
    puzzle: isGone && turn.waitingPuzzle?.needs?.item === item ? null : turn.state.puzzle,
  });
}

function inHand(turn: Turn, id: string): Item | null {
  const item = get(turn.world.items, id);
  if (turn.held(id) > 0) return item;
  turn.refuse(
    `You are not carrying ${item.name}.${countOf(turn.itemsIn(turn.room), id) > 0 ? ' Pick it up first.' : ''}`,
  );
  return null;
}

export function drop(turn: Turn, item: string, most = Infinity): void {
  if (!inHand(turn, item)) return;
  const count = Math.min(most, turn.held(item));
  part(turn, item, count);
  turn.setItems(added(turn.itemsIn(turn.room), item, count));
  turn.say(`You drop ${stackName(turn.world, { item, count })}.`);
}

export function inspectItem(turn: Turn, id: string): void {
  const item = get(turn.world.items, id);
  turn.say(itemText(item));
  if (item.type === 'useable' && item.loot === 0 && item.description)
    turn.note({ title: item.name, text: item.description });
}

export function inspectDetail(turn: Turn, index: number): void {
  const { room, foes } = turn;
  const detail = room.details[index];
  if (!detail) return turn.refuse('That is not here.');
  turn.say(detail.text);
  if (detail.isClue) turn.note({ title: `${room.name}, ${detail.names[0]}`, text: detail.text });
  if (detail.gives.length === 0) return;
  if (!turn.mark(`found:${room.id}:${detail.names[0]}`))
    return turn.say('You have already found what was hidden here.', 'aside');
  receive(turn, detail.gives);
  sufferBlows(turn, foes);
}

export function equip(turn: Turn, id: string): void {
  const item = inHand(turn, id);
  if (!item) return;
  if (item.type !== 'weapon') return turn.refuse(`${item.name} is not a weapon.`);
  wield(turn, item);
  sufferBlows(turn, turn.foes);
}

function wield(turn: Turn, { id, name }: Item): void {
  turn.change({ wielded: id });
  turn.say(`You wield ${name}. Your blows now deal ${turn.blow}.`, 'good');
}

export function use(turn: Turn, id: string): void {
  const item = inHand(turn, id);
  if (!item) return;
  const { foes, waitingPuzzle: puzzle } = turn;
  if (puzzle && isAnswer(puzzle, item.name) && (puzzle.needs || !obstacleTo(turn, puzzle)) && foes.length === 0)
    return answer(turn, item.name);

  const noise = turn.world.noises.get(`item:${id}`) ?? 0;
  if (unlockWith(turn, item)) {
    if (noise > 0) makeNoise(turn, `item:${id}`);
  } else if (noise < 0) {
    if (turn.state.alarm === 0 && item.type !== 'consumable')
      return turn.refuse(`The alarm is silent. Keep ${item.name} for when it is not.`);
    consume(turn, item);
    makeNoise(turn, `item:${id}`);
  } else if (item.type === 'weapon') wield(turn, item);
  else if (item.type === 'consumable') consume(turn, item);
  else inspectItem(turn, id);
  sufferBlows(turn, foes);
}

function consume(turn: Turn, { id, name, type, value }: Item): void {
  const healed = type === 'consumable' ? Math.min(value, FULL_HEALTH - turn.state.health) : 0;
  part(turn, id, 1);
  turn.change({ health: turn.state.health + healed });
  turn.say(
    type === 'consumable'
      ? `You use ${name} and regain ${healed} health. You have ${turn.state.health}.`
      : `You use up ${name}.`,
    'good',
  );
}

function unlockWith(turn: Turn, { id, name }: Item): boolean {
  const { room } = turn;
  const opens = DIRECTIONS.filter(
    (direction) => turn.isLocked(room, direction) && room.locks[direction]?.keys.includes(`item:${id}`),
  );
  for (const direction of opens) {
    turn.mark(`unlocked:${room.locks[direction]?.id}`);
    turn.say(room.locks[direction]?.opened || `${name} opens the way ${direction}.`, 'good');
  }
  return opens.length > 0;
}
