import { readFile } from 'node:fs/promises';
import { checkWorld } from '../../renderer/games/jewel-thief/checker/check';
import { type Fate, fateOfStretch } from '../../renderer/games/jewel-thief/checker/stress';
import { readWorld } from '../../renderer/games/jewel-thief/reader/read-world';
import { linesOf } from '../../renderer/games/jewel-thief/world/problems';
import { Failure } from '../failure';
import { type Command, fromCaller, readArguments, wholeNumber } from './command';
import { readWorldAt } from './worlds';

async function routeIn(file: string): Promise<string[]> {
  const text = await readFile(fromCaller(file), 'utf8').catch(() => {
    throw new Failure(`The route ${file} cannot be read.`);
  });
  return linesOf(text.trim());
}

export const stress: Command = {
  usage: 'stress <folder> [--stretches <count>] [--route <file>]...',
  purpose:
    'Play a world at random, from seeded points along winning routes, and look for a win after each stretch.\nA route has a command on each line. With none, the checker’s own is used.',
  async run(args) {
    const { positionals, values } = readArguments(stress, args, 1, {
      stretches: { type: 'string', default: '200' },
      route: { type: 'string', multiple: true },
    });
    const stretches = wholeNumber('--stretches', values.stretches, 1, 100_000);
    const files = await readWorldAt(fromCaller(positionals[0] ?? ''));
    const { verdict, walkthrough } = await checkWorld(files);
    if (verdict !== 'winnable') throw new Failure(`The world is ${verdict}. Run "check" on it first.`);
    const routes = values.route ? await Promise.all(values.route.map(routeIn)) : [walkthrough];

    const { world } = readWorld(files);
    const seeds: Record<Fate, number[]> = { winnable: [], won: [], lost: [], stranded: [] };
    // Only a stretch that leaves the game unfinished counts, unless hardly any does.
    const isEnough = (seed: number): boolean =>
      seeds.winnable.length + seeds.stranded.length >= stretches || seed >= 20 * stretches;
    for (let seed = 0; !isEnough(seed); seed++) seeds[await fateOfStretch(world, routes, seed)].push(seed);
    const { winnable, won, lost, stranded } = seeds;
    console.log(
      `${winnable.length} could still be won, ${won.length} were won, and ${lost.length} were lost and said so.`,
    );
    if (stranded.length > 0)
      throw new Failure(`No win was found after ${stranded.length}: seeds ${stranded.join(', ')}.`);
  },
};
