import { createInterface } from 'node:readline';
import { LARGEST_SEED, wholeNumberIn } from '../../renderer/core/entry';
import type { ModeTypes } from '../../renderer/core/mode';
import { moveCalled } from '../../renderer/core/mode';
import { playOut } from '../../renderer/core/play-out';
import type { Command } from './command';
import { oneOf } from './command';
import type { Driven } from './drivers';
import { DRIVERS } from './drivers';

const MODES = Object.keys(DRIVERS) as (keyof typeof DRIVERS)[];
const FIRST_SEED = 1;

async function answerLines<T extends ModeTypes>(driven: Driven<T>): Promise<void> {
  const { mode, seat, setupFor, about, advise, seeds: [least, most] = [0, LARGEST_SEED] } = driven;
  const isPlaying = (at: T['state']): boolean => mode.outcomeFor(at, seat) === 'playing';
  const afterTheOthers = (from: T['state']): T['state'] => playOut(mode, from, { until: (at) => !isPlaying(at) });
  let seed = FIRST_SEED;
  let state = afterTheOthers(mode.start(setupFor(seed)));

  const obey = (line: string): string | undefined => {
    const [, typedSeed] = /^new(?: |$)(.*)/.exec(line) ?? [];
    if (typedSeed === undefined) {
      const move = isPlaying(state) && moveCalled(mode, state, line);
      if (!move) return 'That is neither "new <seed>" nor one of the moves.';
      state = afterTheOthers(mode.play(state, move).state);
      return undefined;
    }
    const number = wholeNumberIn(typedSeed, least, most);
    if (number === null) return `"new" takes a whole number from ${least} to ${most}.`;
    [seed, state] = [number, afterTheOthers(mode.start(setupFor(number)))];
    return undefined;
  };

  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const error = obey(line.trim().replace(/\s+/g, ' ').toLowerCase());
    const answer = {
      moves: isPlaying(state) ? mode.movesOf(state).map((move) => mode.moveText(move, state)) : [],
      outcome: mode.outcomeFor(state, seat),
      view: { ...mode.viewFor(state, seat), ...about?.(seed) },
      advice: advise && isPlaying(state) ? mode.moveText(advise(state), state) : undefined,
      error,
    };
    console.log(JSON.stringify(answer));
  }
}

export const drive: Command = {
  usage: MODES.map((mode) => DRIVERS[mode].usage).join('\n  '),
  purpose: 'Play from a script. Each line of input, "new <seed>" or a move, gets one JSON object in answer.',
  run: ([mode, ...args]) => DRIVERS[oneOf('The mode', mode, MODES)].start(args, answerLines),
};
