import { isAnArchive } from '../../main/worlds/archive-names';
import { shareWorld } from '../../main/worlds/sharing';
import { Failure } from '../failure';
import { type Command, fromCaller, printable, readArguments } from './command';

export const share: Command = {
  usage: 'share <folder> <file>',
  purpose: 'Pack a world and its pictures into one .heist file.',
  async run(args) {
    const [folder = '', file = ''] = readArguments(share, args, 2, {}).positionals;
    // Another ending would not open, and might be that of one of the world's own files.
    if (!isAnArchive(file)) throw new Failure('The file’s name must end in .heist or .zip.');
    const { problem } = await shareWorld(fromCaller(folder), fromCaller(file));
    if (problem) throw new Failure(printable(problem));
    console.log(`Wrote ${printable(file)}.`);
  },
};
