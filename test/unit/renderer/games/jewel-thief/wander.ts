import { range } from '../../../../../renderer/core/lists';
import { Random } from '../../../../../renderer/core/random';
import { gameOf, randomCommand, walkthrough } from './worlds';

/** Part of a written route through the first heist, and then a stretch of random play. */
export async function wander(world, seed, onStep = () => {}) {
  const random = Random.fromSeed(seed);
  const game = gameOf(world);
  const route = walkthrough(seed % 2 ? 'ghost' : 'force');
  await game.say('look', ...route.slice(0, random.between(0, route.length - 3)));
  for (const _ of range(random.between(20, 150))) {
    const before = game.interpreter.run.now;
    const command = randomCommand(before, random);
    await game.say(command);
    onStep(command, before, game.interpreter.run.now);
  }
  return game;
}
