import type { Action } from '../rules/actions';
import { openTrades } from '../rules/actions/dealing';
import { keyHeldFor } from '../rules/actions/moving';
import { stillHidden } from '../rules/finds';
import type { Situation } from '../rules/state';
import { DIRECTIONS } from '../world/directions';
import type { Moment, Room, World } from '../world/model';
import { exitsOf, get, itemOf } from '../world/queries';

interface Need {
  count: number;
  isPending(now: Situation): boolean;
}

/** What is worth doing in a room, judged from the world's files. It knows nothing of how to get there. */
export class Chores {
  readonly #world: World;
  readonly #needs = new Map<string, Need[]>();
  /** Moments that open a door or bring a gift. */
  readonly #fruitful = new Set<Moment>();

  constructor(world: World) {
    this.#world = world;
    for (const [moment, scenes] of world.scenes)
      if (scenes.some(({ gives }) => gives.length > 0)) this.#fruitful.add(moment);
    for (const room of world.rooms.values()) {
      for (const [direction] of exitsOf(room)) {
        for (const key of room.locks[direction]?.keys ?? []) {
          this.#fruitful.add(key);
          this.#need(itemOf(key), 1, (now) => now.isLocked(room, direction));
        }
      }
    }
    for (const { id, needs } of world.puzzles.values())
      this.#need(needs?.item ?? null, 1, (now) => !now.has(`puzzle:${id}`));
    for (const npc of world.characters.values()) {
      for (const deal of npc.trades.filter(
        ({ gives }) => gives.length > 0 || this.#fruitful.has(`character:${npc.id}`),
      )) {
        this.#need(deal.wants.item, deal.wants.count, (now) => openTrades(now, npc).includes(deal));
      }
    }
    for (const goal of world.goals) if (goal.type === 'escape') this.#need(goal.item, 1, () => true);
  }

  /** Whether the thief would miss the item, were the pack to hold only `held` of it. */
  wants(now: Situation, item: string, held = now.held(item)): boolean {
    const isHandy = this.isBetterWeapon(now, item) || (this.heals(item) && now.freeSlots > 2);
    const isUntouchedTreasure =
      !now.has(`item:${item}`) && this.#world.scenes.get(`item:${item}`)?.some(({ gives }) => gives.length > 0);
    return (
      (held === 0 && Boolean(isHandy || isUntouchedTreasure)) ||
      (this.#needs.get(item) ?? []).some(({ count, isPending }) => held < count && isPending(now))
    );
  }

  /** The next useful thing to do in a room, were the thief there. `postponed` is an item to leave for later. */
  nextIn(now: Situation, room: Room, postponed: string | null): Action | null {
    const wanted = ({ item }: { item: string }): boolean => item !== postponed && this.wants(now, item);
    const lying = now.itemsIn(room).find(wanted);
    if (lying) return { type: 'take', id: lying.item };

    const puzzle = room.puzzles.find(({ id }) => !now.has(`puzzle:${id}`));
    if (puzzle && (!puzzle.needs || now.held(puzzle.needs.item) > 0)) return { type: 'solve' };

    const index = room.details.findIndex((_, place) => stillHidden(now, place, room).some(wanted));
    if (index !== -1) return { type: 'inspect-detail', index };

    const key = DIRECTIONS.filter((way) => now.isLocked(room, way))
      .map((way) => keyHeldFor(now, room, way))
      .find(Boolean);
    if (key) return { type: 'use', id: key };

    for (const npc of room.characters) {
      const deal = openTrades(now, npc).find(
        ({ wants, gives }) =>
          now.held(wants.item) >= wants.count && (gives.some(wanted) || this.bearsFruit(now, `character:${npc.id}`)),
      );
      if (deal) return { type: 'trade', id: npc.id, item: deal.wants.item };
    }
    const foe = now.foesIn(room).find(({ id }) => this.bearsFruit(now, `character:${id}`));
    return foe ? { type: 'attack', id: foe.id } : null;
  }

  isBetterWeapon({ state }: Situation, item: string): boolean {
    const { type, value } = get(this.#world.items, item);
    return type === 'weapon' && value > (state.wielded === null ? 0 : get(this.#world.items, state.wielded).value);
  }

  heals(item: string): boolean {
    const { type, value } = get(this.#world.items, item);
    return type === 'consumable' && value > 0;
  }

  bearsFruit(now: Situation, moment: Moment): boolean {
    return this.#fruitful.has(moment) && !now.has(moment);
  }

  #need(item: string | null, count: number, isPending: Need['isPending']): void {
    if (item === null) return;
    const needs = this.#needs.get(item) ?? [];
    needs.push({ count, isPending });
    this.#needs.set(item, needs);
  }
}
