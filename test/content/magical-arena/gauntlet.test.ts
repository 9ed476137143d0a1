import { CHAMPIONS } from '../../../renderer/games/magical-arena/common/content/champions';
import { canHurt } from '../../../renderer/games/magical-arena/common/rules/player';
import {
  affordable,
  BASE,
  bestBuild,
  buildFrom,
  chanceAgainst,
  pointsIn,
} from '../../../renderer/games/magical-arena/common/rules/spending';

const rounds = CHAMPIONS.map((champion, place) => ({ ...champion, place, best: bestBuild(champion) }));

test('there are ten champions, each with a build of their own', () => {
  expect(new Set(CHAMPIONS.map(({ build }) => JSON.stringify(build))).size).toBe(10);
});

test.each(rounds)('the best build beats $name 70% of the time, and none is immune', ({ build, budget, best }) => {
  expect(best.chance).toBeGreaterThanOrEqual(0.7);
  expect(affordable(budget).length).toBeGreaterThan(1);
  expect(affordable(budget).filter((points) => !canHurt(build, buildFrom(points)))).toEqual([]);
});

test.each(rounds.slice(2))(
  'against $name, the best build is 15 points better than an even split',
  ({ build, budget, best }) => {
    const even = buildFrom({ health: budget / 3, strength: budget / 3, attack: budget / 3 });
    expect(best.chance - chanceAgainst(build, even)).toBeGreaterThanOrEqual(0.15);
  },
);

test.each(rounds.slice(1))('against $name, at least a fifth of the points move from where they were', ({ place }) => {
  const [before, after] = [rounds[place - 1], rounds[place]].map(({ best, budget }) =>
    Object.values(pointsIn(best.build)).map((points) => points / budget),
  );
  expect(after.reduce((moved, share, stat) => moved + Math.max(0, share - before[stat]), 0)).toBeGreaterThanOrEqual(
    0.2,
  );
});

test('at most three best builds leave health at its base', () => {
  expect(rounds.filter(({ best }) => best.build.health > BASE.health).length).toBeGreaterThanOrEqual(rounds.length - 3);
});

test('each champion’s stored best build is the best', () => {
  expect(CHAMPIONS.map(({ best }) => best)).toEqual(rounds.map(({ best }) => best.build));
});
