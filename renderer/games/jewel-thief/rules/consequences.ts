import { DIRECTIONS, get, type Moment, type Stack, type World } from '../world/model';
import { added } from '../world/stock';
import { stackName } from './describe';
import type { Turn } from './turn';

const LOUDEST_ALARM = 10;

/** Zero in a world with no alarm. */
export function alarmLimit({ spawns, noises, scenes }: World): number {
  const hasAlarm = spawns.length > 0 || noises.size > 0 || [...scenes.values()].flat().some(({ alarm }) => alarm !== 0);
  return hasAlarm ? Math.max(LOUDEST_ALARM, ...spawns.map(({ level }) => level)) : 0;
}

function changeAlarm(turn: Turn, by: number): void {
  if (by === 0) return;
  const { world, state } = turn;
  const alarm = Math.min(alarmLimit(world), Math.max(0, state.alarm + by));
  if (alarm === state.alarm) return;
  turn.change({ alarm });
  turn.say(`The alarm ${by > 0 ? 'rises' : 'falls'} to ${alarm}.`, by > 0 ? 'danger' : 'good');

  for (const { level, monster, room: roomId } of world.spawns) {
    if (level > alarm || !turn.mark(`spawned:${level}:${monster}:${roomId ?? ''}`)) continue;
    const { id, name, health, spawns } = get(world.characters, monster);
    const room = get(world.rooms, roomId ?? state.room);
    turn.setFoes(room, [...turn.foesIn(room), { id, health }]);
    turn.say(spawns || `${name} answers the alarm.`, 'danger');
    if (room.id !== state.room) continue;
    turn.change({ puzzle: null });
    turn.interrupted = true;
  }
}

/** Only the thief's own noise counts against the score; what the story does to the alarm does not. */
export function makeNoise(turn: Turn, source: Moment): void {
  const noise = turn.world.noises.get(source) ?? 0;
  changeAlarm(turn, noise);
  if (noise > 0) turn.change({ highestAlarm: Math.max(turn.state.alarm, turn.state.highestAlarm) });
}

/** Whatever does not fit in the pack is left on the floor, so a gift is never lost. */
export function receive(turn: Turn, gifts: Stack[]): void {
  for (const { item, count } of gifts) {
    const taken = Math.min(count, turn.spaceFor(item));
    if (taken < count) {
      turn.setItems(added(turn.itemsIn(turn.room), item, count - taken));
      turn.say(
        `You come by ${stackName(turn.world, { item, count: count - taken })}, but your pack is full. It waits here for you.`,
        'refusal',
      );
    }
    if (taken === 0) continue;
    turn.change({ pack: added(turn.state.pack, item, taken) });
    turn.say(`You now have ${stackName(turn.world, { item, count: taken })}.`, 'good');
    happen(turn, `item:${item}`);
  }
}

/** Plays out whatever the world ties to a moment, the first time that it comes. */
export function happen(turn: Turn, moment: Moment): void {
  const wereLocked = DIRECTIONS.filter((direction) => turn.isLocked(turn.room, direction));
  if (!turn.mark(moment)) return;
  const scenes = turn.world.scenes.get(moment) ?? [];
  for (const { text } of scenes) turn.say(text, 'story');
  for (const direction of wereLocked.filter((each) => !turn.isLocked(turn.room, each))) {
    turn.say(turn.room.locks[direction]?.opened || `The way ${direction} is open.`, 'good');
  }
  for (const { gives, alarm } of scenes) {
    receive(turn, gives);
    changeAlarm(turn, alarm);
  }
}

/** Staff who have a noise of their own raise it once, unless they have been squared. */
export function alertWitnesses(turn: Turn): void {
  for (const { id, name, spawns } of turn.npcs) {
    if (!turn.world.noises.has(`character:${id}`) || turn.has(`character:${id}`) || !turn.mark(`alerted:${id}`))
      continue;
    turn.say(spawns || `${name} calls for help.`, 'danger');
    makeNoise(turn, `character:${id}`);
  }
}
