import type { Trophy } from '../../../../core/trophies';
import { isAHeist } from '../../content/heists';
import { ENDINGS_TO_FIND, ROOMS_TO_BUILD, TROPHIES } from '../../content/trophies';
import type { ThiefProgress } from '../../schema';
import type { World } from '../../world/model';
import type { GameEvent } from '../events';

const REAL_SAPPHIRE = 'I02';
const BEST_RANK = 'Master Jewel Thief';

/** Only the two heists earn these, since an author could hand them out. */
export function trophiesForTurn(world: string, events: GameEvent[]): Trophy[] {
  if (!isAHeist(world)) return [];
  const has = (wanted: GameEvent['type']): boolean => events.some(({ type }) => type === wanted);
  return TROPHIES.where({
    // Footsteps draw a guard too, but not on purpose.
    bell: has('guard-lured') && (has('threw') || has('responded')),
    monocle: events.some((event) => event.type === 'guard-here' && event.cover === 'disguise'),
  });
}

export function trophiesProvedBy(progress: ThiefProgress): Trophy[] {
  const runs = progress.bestRuns.filter(({ world }) => isAHeist(world));
  const feats = progress.feats.filter(({ world }) => isAHeist(world));
  const hasMet = (...names: string[]): boolean =>
    feats.some(({ challenges }) => challenges.some(({ name, met }) => met && names.includes(name)));
  return TROPHIES.where({
    ruby: runs.some(({ world }) => world === 'heist'),
    sapphire: feats.some(({ world, loot }) => world === 'second-heist' && loot.found.includes(REAL_SAPPHIRE)),
    glove: hasMet('Nobody hurt'),
    mask: hasMet('Never seen'),
    watch: hasMet('Punctual', 'On the tide'),
    purse: hasMet('Empty pockets'),
    book: feats.some(({ endings }) => endings.found.length >= ENDINGS_TO_FIND),
    'top-hat': [...runs.map(({ rank }) => rank), ...feats.flatMap(({ endings }) => endings.found)].includes(BEST_RANK),
  });
}

/** What winning an author's trial would earn. */
export const trophiesForTrial = (world: World, startRoom: string, script: string[]): Trophy[] =>
  TROPHIES.where({ compasses: world.rooms.size >= ROOMS_TO_BUILD && startRoom === world.start && script.length === 0 });
