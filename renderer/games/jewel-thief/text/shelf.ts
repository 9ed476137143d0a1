import { counted, isolated, listed, type Question } from '../../../core/words';
import { sizeText } from '../narrator/sizes';
import type { Offer, Rival, Stowed } from '../requests';

const LEFT_OUT_NAMED = 6;

const titled = (name: string): string => `“${isolated(name)}”`;

export const SHELF = {
  empty: 'Open a world from a friend, or drop one on this window. Or draw a heist of your own.',
  missing: 'Folder missing. Its saves are kept.',
  keptIn: (folder: string): string => `In the folder ${titled(folder.split(/[\\/]/).findLast(Boolean) ?? folder)}`,
  cannotOpen: 'The world could not be opened.',
  arrived: 'Playing it puts it on your shelf.',
  rivals: (count: number): string => `It could be any of ${count} worlds of yours`,
  stowed: (name: string): string => `${titled(name)} is in the storeroom, with its saves.`,
};

export const STARTING = { blank: 'One room, to build from.', example: 'A small museum, with one of everything.' };

export const beforeCopying = (name: string): Question => ({
  title: 'Edit a copy?',
  text: `You get your own copy of ${titled(name)} to change. This one stays as it is, with its saves. The workshop shows all of a heist’s secrets.`,
  yes: 'Make a copy',
  no: 'Not now',
});

export const storeroomText = (isEmpty: boolean): string =>
  `Worlds that you take off the shelf wait here, with editions that were replaced and saves that have lost their world.${isEmpty ? ' It is empty now.' : ''}`;

export const beforeDeleting = ({ name, spareBytes }: Stowed): Question => ({
  title: `Delete “${isolated(name)}”?`,
  text: `It is on nobody’s shelf. Its files (${sizeText(spareBytes ?? 0)}) go for good, with any edits made to them. Everyone’s saves stay.`,
  yes: 'Delete it',
  no: 'Keep it',
});

export const MOVING = {
  none: (name: string): string => `${titled(name)} has no saves.`,
  nowhere: 'First put the world that they should go to on your shelf.',
  whither: (name: string): string => `From ${titled(name)}, to which world?`,
  rule: 'Nothing there is overwritten. If both have a game in progress, the one that moves becomes the save “moved game”.',
  done: (name: string): string => `Moved to ${titled(name)}.`,
};

export const SHARING = {
  holds: (name: string, edition: number, files: number): string =>
    `Edition ${edition} of ${titled(name)} holds ${counted(files, 'file')}:`,
  leftOut(names: string[]): string {
    const more = names.length - LEFT_OUT_NAMED;
    const named = [...names.slice(0, LEFT_OUT_NAMED).map(isolated), ...(more > 0 ? [`${more} more`] : [])];
    return `Not used by the world, and left out: ${listed(named)}.`;
  },
  purpose: 'You get one file, which anyone with Dragon Arcade can open.',
  asNew: 'Friends get it beside the one that they have, and not as its next edition.',
  done: (file: string): string => `Saved as ${file}.`,
};

export interface Wording {
  title: string;
  text: string;
  replace: string;
  /** Null where the world cannot be added beside its rival. */
  add: string | null;
  /** What Enter does. It never replaces a world unless the archive states that it is the newer. */
  first: 'replace' | 'add' | 'decline';
}

export function wordingFor({ kind, world, source }: Offer, rival: Rival): Wording {
  const [theirs, mine] = [titled(world.name), titled(rival.name)];
  if (kind !== 'archive')
    return {
      title: 'Is this the same world?',
      text: `${mine} is missing. If ${theirs} is the same world, it takes over the saves. Otherwise they stay where they are.`,
      replace: 'It is the same world',
      add: kind === 'folder' ? 'It is another world' : null,
      first: kind === 'folder' ? 'add' : 'decline',
    };
  const both = { add: 'Keep both' };
  if (rival.offered === 'newer')
    return {
      ...both,
      title: 'A new edition has arrived',
      text: `It can take the place of ${mine}. Your saves go on in it, without anything that it has dropped.`,
      replace: 'Take the new edition',
      first: 'replace',
    };
  if (rival.offered === 'older')
    return {
      ...both,
      title: 'This is an older edition',
      text: `You have a newer edition of ${mine}. If you go back, your saves go on without anything that the older lacks.`,
      replace: 'Go back to the older',
      first: 'decline',
    };
  return {
    ...both,
    title: 'Is this the same world?',
    text: `Nothing says whether ${isolated(source)} is a newer edition of ${mine}, an older one or another world. If it replaces yours, it takes over your saves.`,
    replace: 'Replace mine',
    first: 'add',
  };
}
