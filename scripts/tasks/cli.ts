import type { Command } from '../cli/command';
import { Failure } from '../failure';

/** Loaded on demand, so that a command does not wait for the other games' rules. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  boards: async () => (await import('../cli/boards')).boards,
  road: async () => (await import('../cli/road')).road,
  choose: async () => (await import('../cli/choose')).choose,
  seek: async () => (await import('../cli/seek')).seek,
  play: async () => (await import('../cli/play')).play,
  check: async () => (await import('../cli/check')).check,
  share: async () => (await import('../cli/share')).share,
  stress: async () => (await import('../cli/stress')).stress,
  job: async () => (await import('../cli/job')).job,
  jobs: async () => (await import('../cli/jobs')).jobs,
  tournament: async () => (await import('../cli/tournament')).tournament,
  habits: async () => (await import('../cli/habits')).habits,
  journeys: async () => (await import('../cli/journeys')).journeys,
  recipes: async () => (await import('../cli/journeys')).recipes,
  encounters: async () => (await import('../cli/journeys')).encounters,
  odds: async () => (await import('../cli/arena')).odds,
  duel: async () => (await import('../cli/arena')).duel,
  climbs: async () => (await import('../cli/climbs')).climbs,
  drive: async () => (await import('../cli/drive')).drive,
};

const helpFor = ({ usage, purpose }: Command): string => `  ${usage}\n      ${purpose.replaceAll('\n', '\n      ')}`;

async function helpForAll(): Promise<string> {
  const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
  return ['Usage: npm run -s cli -- <command>', '', ...commands.map(helpFor)].join('\n');
}

export async function run([name, ...args]: string[]): Promise<void> {
  // A reader such as `head` may stop listening, which is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  if (name === undefined) throw new Failure(await helpForAll());
  if (['--help', '-h', 'help'].includes(name)) return console.log(await helpForAll());

  const command = Object.hasOwn(COMMANDS, name) ? await COMMANDS[name]?.() : undefined;
  if (!command) throw new Failure(`There is no command "${name}".\n\n${await helpForAll()}`);
  if (args.includes('--help') || args.includes('-h')) return console.log(helpFor(command));
  await command.run(args);
}
