import { at } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { prizeOf, type Recipe } from '../code';
import { GREAT_JOB } from '../content/grades';
import type { GuardText, ItemText, Place, RoomText } from '../content/place';
import type { Cell } from './building';
import type { Scheme } from './scheme';

/** Which of its place's written parts a job uses. */
export interface Cast {
  house: string;
  prize: Place['greatPrize'];
  key: Place['keys'][number];
  loot: ItemText[];
  /** One for each round. */
  guards: GuardText[];
  endings: { unseen: string; seen: string };
  /** The start comes first. */
  rooms: Map<Cell, { id: string; text: RoomText }>;
}

export function castOf({ place, grade, house, start, vault, rounds, loot }: Scheme, recipe: Recipe): Cast {
  const random = Random.forStep(recipe.seed, -grade);
  const pools = new Map(Object.entries(place.rooms).map(([kind, texts]) => [kind, random.shuffled(texts)]));
  const cells = [...new Set([start, ...house.cells, vault])];
  const [walkers, sentries] = [random.shuffled(place.guards), random.shuffled(place.sentries)];
  const textOf = (cell: Cell): RoomText =>
    at(pools.get(cell.kind) ?? [], cells.filter(({ kind }) => kind === cell.kind).indexOf(cell));
  return {
    house: random.pick(place.names),
    prize: grade === GREAT_JOB ? place.greatPrize : at(place.prizes, prizeOf(recipe)),
    key: random.pick(place.keys),
    loot: random.shuffled(place.loot).slice(0, loot.length),
    guards: rounds.map((round, number) => at(round.length === 1 ? sentries : walkers, number)),
    endings: { unseen: random.pick(place.endings.unseen), seen: random.pick(place.endings.seen) },
    rooms: new Map(cells.map((cell, number) => [cell, { id: `R${number + 1}`, text: textOf(cell) }])),
  };
}
