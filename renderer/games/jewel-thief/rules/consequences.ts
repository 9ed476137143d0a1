import { addTo } from '../../../core/lists';
import { DIRECTIONS } from '../world/directions';
import type { Effect, Moment, Passage, Stack, World } from '../world/model';
import { get, scriptsOf } from '../world/queries';
import { added, countOf, packed } from '../world/stock';
import { holds } from './conditions';
import { changePatrol, lure, roundOf } from './guards/patrols';
import { FULL_HEALTH, type Situation } from './state';
import type { Turn } from './turn';

const LOUDEST_ALARM = 10;

/** A consequence, which yields those that follow from it. A chain of any length takes no room on the call stack. */
type Work = Iterator<Work, void>;

function carryOut(work: Work): void {
  const unfinished = [work];
  for (let current = unfinished.at(-1); current; current = unfinished.at(-1)) {
    const step = current.next();
    if (step.done) unfinished.pop();
    else unfinished.push(step.value);
  }
}

interface Index {
  alarmLimit: number;
  /** The events that each moment may set off. */
  eventsAfter: Map<Moment, Passage[]>;
}

const indexes = new WeakMap<World, Index>();

function indexOf(world: World): Index {
  const known = indexes.get(world);
  if (known) return known;
  const { spawns, noises, scenes, events } = world;
  const hasAlarm =
    spawns.length + noises.size > 0 ||
    [...scenes.values()].flat().some(({ alarm }) => alarm !== 0) ||
    scriptsOf(world).some(({ effects }) => effects.some(({ type }) => type === 'alarm'));
  const index = {
    alarmLimit: hasAlarm ? spawns.reduce((most, { level }) => Math.max(most, level), LOUDEST_ALARM) : 0,
    eventsAfter: new Map(),
  };
  for (const event of events) {
    for (const term of event.if) {
      if (term.type === 'happened') addTo(index.eventsAfter, term.moment, event);
      if (term.type === 'has') addTo(index.eventsAfter, `item:${term.stack.item}`, event);
    }
  }
  indexes.set(world, index);
  return index;
}

/** Zero in a world with no alarm. */
export const alarmLimit = (world: World): number => indexOf(world).alarmLimit;

function changeAlarm(turn: Turn, by: number): void {
  const { world, state } = turn;
  const alarm = by === 0 ? state.alarm : Math.min(alarmLimit(world), Math.max(0, state.alarm + by));
  if (alarm === state.alarm) return;
  turn.change({ alarm });
  turn.tell({ type: 'alarm-changed', level: alarm, rose: by > 0 });

  for (const { level, monster, room: roomId } of world.spawns) {
    if (level > alarm || !turn.mark(`spawned:${level}:${monster}:${roomId ?? ''}`)) continue;
    const { id, health } = get(world.characters, monster);
    const room = get(world.rooms, roomId ?? state.room);
    turn.setFoes(room, [...turn.foesIn(room), { id, health }]);
    turn.tell({ type: 'summoned', character: id });
    if (room.id !== state.room) continue;
    turn.change({ puzzle: null });
    turn.interrupted = true;
  }
}

/** Only the thief's own noise counts against the score; what the story does to the alarm does not. */
export function makeNoise(turn: Turn, source: Moment): void {
  const noise = turn.world.noises.get(source) ?? 0;
  changeAlarm(turn, noise);
  if (noise <= 0) return;
  turn.change({ highestAlarm: Math.max(turn.state.alarm, turn.state.highestAlarm) });
  lure(turn, turn.room);
}

/** Takes things out of the pack, and so out of the hand and off the back. */
export function part(turn: Turn, item: string, count: number): void {
  const pack = added(turn.state.pack, item, -count);
  const isGone = countOf(pack, item) === 0;
  turn.change({
    pack,
    wielded: isGone && turn.state.wielded === item ? null : turn.state.wielded,
    puzzle: isGone && turn.waitingPuzzle?.needs?.item === item ? null : turn.state.puzzle,
  });
  if (isGone) turn.unmark(`worn:${item}`);
}

/** From the pack first, then from what is in it, and then from the room. */
function spend(turn: Turn, { item, count }: Stack): void {
  let left = count;
  const share = (stock: Stack[]): number => {
    const taken = Math.min(left, countOf(stock, item));
    left -= taken;
    return taken;
  };
  const fromPack = share(turn.state.pack);
  if (fromPack > 0) part(turn, item, fromPack);
  for (const { item: container } of turn.state.pack) {
    const taken = share(turn.contentsOf(container));
    if (taken > 0) turn.setContents(container, added(turn.contentsOf(container), item, -taken));
  }
  if (left < count) turn.tell({ type: 'lost', stack: { item, count: count - left } });
  const fromRoom = share(turn.itemsIn(turn.room));
  if (fromRoom > 0) turn.setItems(added(turn.itemsIn(turn.room), item, -fromRoom));
}

/** Whatever does not fit in the pack is left on the floor, so a gift is never lost. */
function* receiving(turn: Turn, gifts: Stack[]): Work {
  for (const { item, count } of gifts) {
    const taken = Math.min(count, turn.spaceFor(item));
    if (taken < count) {
      turn.setItems(added(turn.itemsIn(turn.room), item, count - taken));
      turn.tell({ type: 'overflowed', stack: { item, count: count - taken } });
    }
    if (taken === 0) continue;
    turn.change({ pack: packed(turn.world, turn.state.pack, item, taken) });
    turn.tell({ type: 'received', stack: { item, count: taken } });
    yield happening(turn, `item:${item}`);
  }
}

function* happening(turn: Turn, moment: Moment): Work {
  const { world, room } = turn;
  const wereLocked = DIRECTIONS.filter((direction) => turn.isLocked(room, direction));
  // A flag can come again, which starts its timers again but does not repeat its scenes.
  const scenes = turn.hasCome(moment) ? [] : (world.scenes.get(moment) ?? []);
  if (!turn.mark(moment)) return;

  for (const { text } of scenes) turn.tell({ type: 'scene', text });
  for (const direction of wereLocked.filter((each) => !turn.isLocked(room, each))) {
    turn.tell({ type: 'opened-way', room: room.id, direction, key: null });
  }
  const timers = world.timers.get(moment)?.map(({ key, turns }) => ({ key, turnsLeft: turns }));
  if (timers) turn.change({ timers: [...turn.state.timers, ...timers] });
  for (const { gives, alarm } of scenes) {
    yield receiving(turn, gives);
    changeAlarm(turn, alarm);
  }
}

function clear(turn: Turn, flag: Moment): void {
  if (!turn.has(flag)) return;
  turn.unmark(flag);
  turn.mark(`was:${flag}`);
  const stopped = turn.world.timers.get(flag) ?? [];
  turn.change({ timers: turn.state.timers.filter(({ key }) => !stopped.some((timer) => timer.key === key)) });
}

function end(turn: Turn, outcome: 'won' | 'dead'): void {
  if (turn.state.outcome === 'playing') turn.change({ outcome, puzzle: null });
}

function hurt(turn: Turn, amount: number): void {
  const health = Math.min(FULL_HEALTH, Math.max(0, turn.state.health - amount));
  turn.tell({ type: 'was-hurt', amount: turn.state.health - health, health });
  turn.change({ health });
  if (health === 0) end(turn, 'dead');
}

function* taking(turn: Turn, effects: Effect[]): Work {
  for (const effect of effects) {
    switch (effect.type) {
      case 'give':
        yield receiving(turn, [effect.stack]);
        break;
      case 'set':
        yield happening(turn, effect.flag);
        break;
      default:
        takeSimple(turn, effect);
    }
  }
}

/** The effects from which nothing else follows at once. */
function takeSimple(turn: Turn, effect: Effect): void {
  if (effect.type === 'take') spend(turn, effect.stack);
  if (effect.type === 'clear') clear(turn, effect.flag);
  if (effect.type === 'alarm') changeAlarm(turn, effect.amount);
  if (effect.type === 'hurt') hurt(turn, effect.amount);
  if (effect.type === 'move') turn.carriedTo = effect.room;
  if (effect.type === 'noise') lure(turn, get(turn.world.rooms, effect.room));
  if (effect.type === 'win' || effect.type === 'lose') end(turn, effect.type === 'win' ? 'won' : 'dead');
  const guard = effect.type === 'route' && turn.world.guards.find(({ id }) => id === effect.guard);
  if (!guard) return;
  changePatrol(turn, guard, { knownRooms: [...new Set(roundOf(turn, guard))] });
  turn.tell({ type: 'learned-route', character: guard.id });
}

export const receive = (turn: Turn, gifts: Stack[]): void => carryOut(receiving(turn, gifts));
export const takeEffect = (turn: Turn, effects: Effect[]): void => carryOut(taking(turn, effects));

/** Plays out whatever the world ties to a moment, the first time that it comes. */
export const happen = (turn: Turn, moment: Moment): void => carryOut(happening(turn, moment));

/** A response or a topic that gives something for nothing does so once. */
export function isAGift({ effects }: Passage): boolean {
  return effects.some(({ type }) => type === 'give') && !effects.some(({ type }) => type === 'take');
}

export function isOnOffer(now: Situation, passage: Passage): boolean {
  return !now.has(`done:${passage.key}`) && holds(now, passage.if);
}

export function follow(turn: Turn, passage: Passage): void {
  if (isAGift(passage)) turn.mark(`done:${passage.key}`);
  takeEffect(turn, passage.effects);
}

/** Fires every event whose condition has come to hold. One that another sets off comes straight after it. */
export function fireEvents(turn: Turn): void {
  const { eventsAfter } = indexOf(turn.world);
  for (let fired = true; fired; ) {
    fired = false;
    const toTry = turn.world.events.toReversed();
    for (let event = toTry.pop(); event && turn.state.outcome === 'playing'; event = toTry.pop()) {
      if (!isOnOffer(turn, event)) continue;
      fired = turn.mark(`done:${event.key}`);
      turn.tell({ type: 'scene', text: event.text });
      takeEffect(turn, event.effects);
      const moments = event.effects.flatMap((effect): Moment[] =>
        effect.type === 'set' ? [effect.flag] : effect.type === 'give' ? [`item:${effect.stack.item}`] : [],
      );
      toTry.push(...moments.flatMap((moment) => eventsAfter.get(moment) ?? []).reverse());
    }
  }
}

/** Staff who have a noise of their own raise it once, unless they have been squared. */
export function alertWitnesses(turn: Turn): void {
  for (const { id } of turn.npcs) {
    if (!turn.world.noises.has(`character:${id}`) || turn.has(`character:${id}`) || !turn.mark(`alerted:${id}`))
      continue;
    turn.tell({ type: 'raised-a-cry', character: id });
    makeNoise(turn, `character:${id}`);
  }
}
