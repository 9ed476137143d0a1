import { createInterface } from 'node:readline';
import { LARGEST_SEED, wholeNumberIn } from '../../renderer/core/entry';
import { type Command, oneOf } from './command';
import { ascent } from './drivers/ascent';
import { boom, road } from './drivers/boom';
import type { Driver } from './drivers/driver';
import { journey } from './drivers/journey';
import { quest } from './drivers/quest';

const DRIVERS = { boom, road, quest, journey, ascent } satisfies Record<string, Driver>;
const MODES = Object.keys(DRIVERS) as (keyof typeof DRIVERS)[];
const FIRST_SEED = 1;

export const drive: Command = {
  usage: MODES.map((mode) => DRIVERS[mode].usage).join('\n  '),
  purpose: 'Play from a script. Each line of input, "new <seed>" or a move, gets one JSON object in answer.',
  async run([mode, ...args]) {
    const { configure, seeds: [least, most] = [0, LARGEST_SEED] } = DRIVERS[oneOf('The mode', mode, MODES)];
    const begin = configure(args);
    let game = begin(FIRST_SEED);

    const obey = (line: string): string | undefined => {
      const [, typedSeed] = /^new(?: |$)(.*)/.exec(line) ?? [];
      if (typedSeed === undefined) {
        if (!game.moves.includes(line)) return 'That is neither "new <seed>" nor one of the moves.';
        game.play(line);
        return undefined;
      }
      const seed = wholeNumberIn(typedSeed, least, most);
      if (seed === null) return `"new" takes a whole number from ${least} to ${most}.`;
      game = begin(seed);
      return undefined;
    };

    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      const error = obey(line.trim().replace(/\s+/g, ' ').toLowerCase());
      console.log(
        JSON.stringify({ moves: game.moves, outcome: game.outcome, view: game.view, advice: game.advice, error }),
      );
    }
  },
};
