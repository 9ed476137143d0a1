import { counted } from '../../renderer/core/words';
import { checkWorld, type Report } from '../../renderer/games/jewel-thief/checker/check';
import type { Problem } from '../../renderer/games/jewel-thief/world/problems';
import { Failure } from '../failure';
import { type Command, fromCaller, printable, readArguments } from './command';
import { readWorldAt } from './worlds';

export function problemText({ file, line, severity, message, commands }: Problem): string {
  const shown = commands ? ` To see it: ${commands.join('. ')}.` : '';
  return printable(`${file}:${line}: ${severity}: ${message}${shown}`);
}

function reportText({ rooms, items, puzzles, characters, reachable, verdict, walkthrough, problems }: Report): string {
  return [
    `${counted(rooms, 'room')} (${reachable} reachable), ${counted(items, 'item')}, ${counted(puzzles, 'puzzle')}, ${counted(characters, 'character')}.`,
    ...(problems.length > 0 ? problems.map(problemText) : ['No problems.']),
    `Verdict: ${verdict}.`,
    ...walkthrough.map((command) => `  ${printable(command)}`),
  ].join('\n');
}

export const check: Command = {
  usage: 'check <folder> [--json]',
  purpose: 'List a world’s problems, and search it for a win.',
  async run(args) {
    const { positionals, values } = readArguments(check, args, 1, { json: { type: 'boolean' } });
    const report = await checkWorld(await readWorldAt(fromCaller(positionals[0] ?? '')));
    console.log(values.json ? JSON.stringify(report) : reportText(report));
    if (report.verdict === 'unreadable') throw new Failure('The world cannot be loaded until its errors are mended.');
  },
};
