import type { Action } from '../../rules/actions';
import type { Mark, Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import type { Cell } from '../maker/building';
import type { Cast } from '../maker/cast';
import { FLAGS, IDS } from '../maker/ids';
import { type Scheme, type Way, waysOutOf } from '../maker/scheme';

/** Something to be done in a room. */
export interface Errand {
  room: string;
  action: Action;
  /** Any one of these says that it need not be done. */
  done: Mark[];
}

/** One way to go about a job. */
export interface Plan {
  errands: Errand[];
  waysOut: string[];
  /** The other door to the prize, which this plan does without. */
  shunned: { room: string; vault: string } | null;
}

const HAS_PRIZE: Mark = `item:${IDS.prize}`;

const fetching = (room: string, id: string): Errand => ({ room, action: { type: 'take', id }, done: [`item:${id}`] });

function pulling(room: string, id: string, flags: string[]): Errand {
  const action: Action = { type: 'antic', verb: 'pull', nouns: [{ kind: 'item', id, names: [] }] };
  return { room, action, done: flags.map((flag): Mark => `flag:${flag}`) };
}

function errandsFor(way: Way, idOf: (cell: Cell) => string): Errand[] {
  const [room, door] = [idOf(way.remedy), idOf(way.door.from)];
  const direction: Direction = way.door.direction;
  switch (way.barrier) {
    case 'key':
      return [
        fetching(room, IDS.key),
        { room: door, action: { type: 'use', id: IDS.key }, done: [`unlocked:${door}:${direction}`] },
      ];
    case 'sentry':
      return [];
    case 'darkness':
      return [pulling(room, IDS.lever(way.barrier), [FLAGS.darkness])];
    case 'disguise':
      return [{ room, action: { type: 'wear', id: IDS.disguise }, done: [`worn:${IDS.disguise}`] }];
    case 'timed':
      return [pulling(room, IDS.lever(way.barrier), [FLAGS.timed, FLAGS.wedged])];
  }
}

/** A plan for each way to the prize, and the errands that would fetch the loot. */
export function plansFor(scheme: Scheme, { rooms }: Cast): { plans: Plan[]; loot: Errand[] } {
  const idOf = (cell: Cell): string => rooms.get(cell)?.id ?? '';
  const vault = idOf(scheme.vault);
  const waysOut = waysOutOf(scheme).map(idOf);
  const plans = scheme.ways.map((way): Plan => {
    const other = scheme.ways.find((each) => each !== way);
    const errands = errandsFor(way, idOf).map((errand) => ({ ...errand, done: [...errand.done, HAS_PRIZE] }));
    return {
      errands: [...errands, fetching(vault, IDS.prize)],
      waysOut,
      shunned: other ? { room: idOf(other.door.from), vault } : null,
    };
  });
  return { plans, loot: scheme.loot.map((cell, place) => fetching(idOf(cell), IDS.loot(place))) };
}

/** Which errand comes next. With all of them done, it is one past the last. */
export function stageOf(now: Situation, { errands }: Plan): number {
  const stage = errands.findIndex(({ done }) => !done.some((mark) => now.has(mark)));
  return stage === -1 ? errands.length : stage;
}
