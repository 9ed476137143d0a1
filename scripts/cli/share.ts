import { readArchive, refusalOf } from '../../main/worlds/archive';
import { isAnArchive } from '../../main/worlds/archive-names';
import type { Edition } from '../../main/worlds/edition';
import { packingListOf, parcelOf, shareWorld } from '../../main/worlds/sharing';
import { counted, listed } from '../../renderer/core/words';
import { sizeText } from '../../renderer/games/jewel-thief/narrator/sizes';
import { Failure } from '../failure';
import { type Command, fromCaller, printable, readArguments } from './command';
import { shelved, withShelf } from './shelf';

async function editionOf(file: string): Promise<Edition> {
  const { edition } = await readArchive(fromCaller(file)).catch((error) => {
    throw new Failure(printable(refusalOf(file, error)));
  });
  if (!edition) throw new Failure(`${printable(file)} states no edition, so nothing can follow it. Leave out --after.`);
  return edition;
}

export const share: Command = {
  usage: 'share <folder> <file> [--after <file> | --new]',
  purpose:
    'Pack the files that a world uses into one .heist file, and list them.\nIt is the next edition of what this folder last shared, or of the archive that --after names. --new makes it another world.',
  async run(args) {
    const { positionals, values } = readArguments(share, args, 2, {
      after: { type: 'string' },
      new: { type: 'boolean' },
    });
    const [folder = '', file = ''] = positionals;
    // Another ending would not open, and might be that of one of the world's own files.
    if (!isAnArchive(file)) throw new Failure('The file’s name must end in .heist or .zip.');
    if (values.new && values.after !== undefined) throw new Failure('Give --after or --new, and not both.');
    const parcel = await parcelOf(fromCaller(folder));
    if (typeof parcel === 'string') throw new Failure(printable(parcel));
    const followed = values.after === undefined ? null : await editionOf(values.after);

    await withShelf(async (shelf) => {
      const { entry, problem: unstored } = await shelved(shelf, fromCaller(folder));
      if (!entry) throw new Failure(printable(unstored ?? ''));
      const last = values.new ? null : (followed ?? shelf.world(entry.id).edition);
      const { files, leftOut, edition } = packingListOf(parcel, last);
      console.log(`Edition ${edition}${last ? '' : ' of a new world'}, with ${counted(files.length, 'file')}:`);
      for (const { name, bytes } of files) console.log(`  ${printable(name)} (${sizeText(bytes)})`);
      if (leftOut.length > 0) console.error(`Not used by the world, and left out: ${printable(listed(leftOut))}.`);

      const { problem } = await shareWorld(shelf, entry.id, parcel, last, fromCaller(file));
      if (problem) throw new Failure(printable(problem));
      if (unstored) console.error(`${unstored} To share the next edition, name this one with --after.`);
      console.log(`Wrote ${printable(file)}.`);
    });
  },
};
