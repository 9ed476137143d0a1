import { chooseMove, viewFor } from '../../../../../renderer/games/heros-quest/bots/bot';
import { playOut, tournament } from '../../../../../renderer/games/heros-quest/bots/tournament';
import { byClass } from '../../../../../renderer/games/heros-quest/rules/fight';
import { firstFrame, replay } from '../../../../../renderer/games/heros-quest/rules/match';

const setupOf = (levels, seed) => ({
  rules: 'balanced',
  seed,
  seats: byClass((hero) => ({ player: levels[hero], name: '' })),
});
const MIXED = { ranger: 'easy', mage: 'hard', barbarian: 'normal' };

test('a seed plays the same match again, and its moves replay to the same end', () => {
  const moves = [];
  const end = playOut(setupOf(MIXED, 5), (move) => moves.push(move));
  expect(playOut(setupOf(MIXED, 5))).toEqual(end);
  expect(replay(setupOf(MIXED, 5), moves).at(-1)).toEqual(end);
});

test('a bot is shown the position, and never the seed of the dice', () => {
  const setup = setupOf(MIXED, 987_654_321);
  expect(JSON.stringify(viewFor(setup, firstFrame(setup)))).not.toContain('987654321');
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

test.each(['classic', 'balanced'])('a %s tournament accounts for every match', (rules) => {
  const { wins, unfinished } = tournament(rules, { ranger: 'easy', mage: 'normal', barbarian: 'easy' }, 50, 1);
  expect(wins.ranger + wins.mage + wins.barbarian + unfinished).toBe(50);
});
