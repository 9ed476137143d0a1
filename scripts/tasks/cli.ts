import { duel, odds } from '../cli/arena';
import { boards } from '../cli/boards';
import { check } from '../cli/check';
import { choose } from '../cli/choose';
import { climbs } from '../cli/climbs';
import type { Command } from '../cli/command';
import { drive } from '../cli/drive';
import { habits } from '../cli/habits';
import { encounters, journeys } from '../cli/journeys';
import { play } from '../cli/play';
import { road } from '../cli/road';
import { share } from '../cli/share';
import { stress } from '../cli/stress';
import { tournament } from '../cli/tournament';
import { Failure } from '../failure';

const COMMANDS: Record<string, Command> = {
  boards,
  road,
  choose,
  play,
  check,
  share,
  stress,
  tournament,
  habits,
  journeys,
  encounters,
  odds,
  duel,
  climbs,
  drive,
};

const helpFor = ({ usage, purpose }: Command): string => `  ${usage}\n      ${purpose.replaceAll('\n', '\n      ')}`;
const HELP = ['Usage: npm run -s cli -- <command>', '', ...Object.values(COMMANDS).map(helpFor)].join('\n');

export async function run([name, ...args]: string[]): Promise<void> {
  // A reader such as `head` may stop listening, which is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  if (name === undefined) throw new Failure(HELP);
  if (['--help', '-h', 'help'].includes(name)) return console.log(HELP);

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Failure(`There is no command "${name}".\n\n${HELP}`);
  if (args.includes('--help') || args.includes('-h')) return console.log(helpFor(command));
  await command.run(args);
}
