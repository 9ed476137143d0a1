import { range } from '../../../../../renderer/core/lists';
import { Random } from '../../../../../renderer/core/random';
import { HABITS } from '../../../../../renderer/games/heros-quest/common/bots/habits';
import { readerOf } from '../../../../../renderer/games/heros-quest/common/bots/styles';
import { RULE_SETS } from '../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass, HeroFight } from '../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { botViewOf, chooseMove } from '../../../../../renderer/games/heros-quest/modes/match/bots/bot';
import { playedOut, tournament } from '../../../../../renderer/games/heros-quest/modes/match/bots/simulation';
import { firstFrame, nextFrame, replay } from '../../../../../renderer/games/heros-quest/modes/match/rules/frames';

const setupOf = (levels, seed) => ({
  rules: 'balanced',
  seed,
  seats: byClass((hero) => ({ player: levels[hero], name: '' })),
});
const MIXED = { ranger: 'easy', mage: 'hard', barbarian: 'normal' };

test('a seed plays the same match again, and its moves replay to the same end', () => {
  const {
    latest: end,
    match: { moves },
  } = playedOut(setupOf(MIXED, 5));
  expect(playedOut(setupOf(MIXED, 5)).latest).toEqual(end);
  expect(replay(setupOf(MIXED, 5), moves).at(-1)).toEqual(end);
});

test('a bot is shown the position, and a seed of its own that foretells none of the dice', () => {
  const foretold = range(400).filter((seed) => {
    const setup = setupOf(MIXED, seed);
    const frame = firstFrame(setup);
    const { ownSeed, ...seen } = botViewOf(setup, frame);
    expect(seen).toEqual({ level: 'easy', rules: 'balanced', position: frame.position });
    const [{ roll }] = nextFrame(setup, frame, { type: 'attack', target: 'mage' }).events;
    expect([range(20).includes(roll - 1), Number.isInteger(ownSeed)]).toEqual([true, true]);
    return [Random.fromSeed(ownSeed), Random.forStep(ownSeed, 1)].some((random) => random.between(1, 20) === roll);
  });
  // Two blind guesses at a d20 are right about one time in ten.
  expect(foretold.length).toBeLessThan(60);
});

test.each(['normal', 'hard'])('a %s bot finishes off a last rival who would otherwise kill it', (level) => {
  const { position } = firstFrame(setupOf(MIXED, 1));
  position.heroes.mage.health.value = 0;
  position.heroes.barbarian.health.value = 1;
  Object.assign(position.heroes.ranger, { health: { value: 1, most: 20 }, healthPotions: 0 });
  expect(chooseMove({ level, rules: 'balanced', position, ownSeed: 3 })).toEqual({
    type: 'attack',
    target: 'barbarian',
  });
});

test.each(['classic', 'balanced'])('a %s tournament reports the matches that were played', (rules) => {
  const levels = { ranger: 'easy', mage: 'normal', barbarian: 'easy' };
  const seeds = Random.fromSeed(1);
  const ends = range(51).map(
    () => playedOut({ ...setupOf(levels, seeds.between(0, 2 ** 31 - 1)), rules }).latest.position,
  );
  const rounds = ends.map(({ round }) => round).sort((a, b) => a - b);
  expect(tournament(rules, levels, 51, 1)).toEqual({
    wins: byClass((hero) => ends.filter(({ heroes }) => heroes[hero].health.value > 0).length),
    unfinished: 0,
    medianRounds: rounds[25],
    longestRounds: rounds[50],
  });
});

test('each habit hits whom its name says, and drinks at half health', () => {
  const { position } = firstFrame(setupOf(MIXED, 1));
  const movesWith = (grudge) =>
    Object.values(HABITS).map((habit) => habit(new HeroFight(RULE_SETS.balanced, position), grudge));
  expect(movesWith('mage').map(({ type, target }) => target ?? type)).toEqual(['barbarian', 'mage', 'mage', 'rest']);
  position.heroes.ranger.health.value = 9;
  expect(movesWith(null)[0]).toEqual({ type: 'health-potion' });
});

test('Hard learns a rival’s style from their moves', () => {
  const { position } = firstFrame(setupOf(MIXED, 1));
  const shareLyingLow = (past) => {
    const draw = readerOf('ranger', RULE_SETS.balanced, past, Random.fromSeed(1));
    return range(200).filter(() => draw() === HABITS['lie-low']).length / 200;
  };
  expect(shareLyingLow([])).toBeLessThan(0.25);
  expect(shareLyingLow(Array(8).fill({ position, move: { type: 'rest' } }))).toBeGreaterThan(0.8);
});

test('Hard turns on a rival who only looks on', () => {
  const { position } = firstFrame(setupOf(MIXED, 1));
  const past = Array(2).fill({ position: { ...position, turn: 'mage' }, move: { type: 'rest' } });
  const moves = range(3).map((ownSeed) => chooseMove({ level: 'hard', rules: 'balanced', position, past, ownSeed }));
  expect(moves).toEqual(Array(3).fill({ type: 'attack', target: 'mage' }));
});
