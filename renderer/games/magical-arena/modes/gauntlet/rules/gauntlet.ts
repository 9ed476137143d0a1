import { at, sum } from '../../../../../core/lists';
import { CHAMPIONS, type Champion } from '../../../common/content/champions';
import type { Build } from '../../../common/rules/player';
import { BASE, buildFrom, chanceAgainst, type Points, pointsIn, pointsSpent } from '../../../common/rules/spending';
import type { DuelSetup } from '../../../common/schema';
import type { ArenaDocument } from '../../../schema';

export type GauntletProgress = Pick<ArenaDocument, 'gauntlet' | 'championsBeaten'>;
type Plans = ArenaDocument['gauntlet'];

/** The champion on show, and the build that is being made against them. */
export interface Preparation {
  place: number;
  champion: Champion;
  points: Points;
  build: Build;
  pointsLeft: number;
}

export function isReached({ championsBeaten }: GauntletProgress, place: number): boolean {
  return place <= championsBeaten && place < CHAMPIONS.length;
}

export function preparationOf({ gauntlet, championsBeaten }: GauntletProgress): Preparation {
  const place = Math.min(gauntlet.facing, championsBeaten, CHAMPIONS.length - 1);
  const champion = at(CHAMPIONS, place);
  const planned = gauntlet.points[place];
  // A budget may have been tuned since the plan was stored.
  const points = planned && pointsSpent(planned) <= champion.budget ? planned : pointsIn(BASE);
  return { place, champion, points, build: buildFrom(points), pointsLeft: champion.budget - pointsSpent(points) };
}

export function facing(progress: GauntletProgress, place: number): Plans {
  return isReached(progress, place) ? { ...progress.gauntlet, facing: place } : progress.gauntlet;
}

/** Puts as near to the wanted points on a stat as the budget allows. */
export function spending(progress: GauntletProgress, stat: keyof Build, wanted: number): Plans {
  const { place, points, pointsLeft } = preparationOf(progress);
  const spent = { ...points, [stat]: Math.max(0, Math.min(wanted, points[stat] + pointsLeft)) };
  return { facing: place, points: { ...progress.gauntlet.points, [place]: spent } };
}

/** Null until every point is spent. */
export function committed({ place, champion, build, pointsLeft }: Preparation, seed: number): DuelSetup | null {
  if (pointsLeft > 0) return null;
  return {
    a: { name: 'The Challenger', build },
    b: { name: champion.name, build: champion.build },
    seed,
    champion: place,
  };
}

/** A win leads on to the next champion, and anything else back to the same one, with the build that was tried. */
export function plansAfter({ points }: Plans, place: number, tried: Build, won: boolean): Plans {
  return { facing: won ? place + 1 : place, points: { ...points, [place]: pointsIn(tried) } };
}

/** The share of the best build's odds that earns a second star, and a third. */
const STAR_SHARES = [0.85, 0.97];

/** For a build that has won. */
export function starsFor(champion: Champion, build: Build): number {
  const share = chanceAgainst(champion.build, build) / chanceAgainst(champion.build, champion.best);
  return 1 + STAR_SHARES.filter((least) => share >= least).length;
}

/** A champion beaten before there were stars has one. */
export function starsAt(
  { stars, championsBeaten }: Pick<ArenaDocument, 'stars' | 'championsBeaten'>,
  place: number,
): number {
  return stars[place] ?? Number(place < championsBeaten);
}

export function starsInAll(progress: Pick<ArenaDocument, 'stars' | 'championsBeaten'>): number {
  return sum(CHAMPIONS.map((_, place) => starsAt(progress, place)));
}
