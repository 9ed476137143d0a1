import { capitalised, listed } from '../../../core/words';
import type { Column } from '../reader/tables/columns';
import type { WrittenRecord } from '../reader/tables/records';
import type { Direction } from '../world/directions';
import type { Kind } from '../world/model';
import { quoted } from '../world/problems';

/** What a new thing says until its author has better words. */
export const FIRST_WORDS = {
  firstRoom: { name: 'Street', description: 'It is a fine night for a robbery.' },
  room: 'Room',
  capture: 'You are marched back to where you began, with empty pockets.',
  thing: { name: 'Trinket', description: 'It might come in useful.' },
  key: { name: 'Key', description: 'It must open something.' },
  prize: { name: 'Diamond', description: 'This is what you came for.' },
  person: { name: 'Stranger', 'present message': 'Somebody is waiting here.' },
  monster: { name: 'Dog', 'present message': 'Something growls at you.' },
  guard: { name: 'Guard', 'present message': 'A guard is here.', 'spawn message': '“Stop, thief!”' },
  puzzle: {
    name: 'Riddle',
    description: 'What has keys, and opens no locks?',
    answer: 'piano',
    'pass message': 'That is right.',
    'fail message': 'That is wrong.',
  },
  hide: [
    { names: 'curtains', text: 'You slip out of sight.' },
    { names: 'cupboard', text: 'You slip out of sight.' },
    { names: 'shadows', text: 'You slip out of sight.' },
  ],
  detail: [
    { names: 'painting', text: 'It has seen better days.' },
    { names: 'window', text: 'It has seen better days.' },
    { names: 'rug', text: 'It has seen better days.' },
  ],
} as const;

export const keyTo = (room: string): string => `${room} key`;

export function floorName(height: number): string {
  if (height < 0) return height === -1 ? 'Cellar' : `Cellar ${-height}`;
  return ['Ground floor', 'Upstairs'][height - 1] ?? (height > 999 ? 'Higher still' : `Floor ${height}`);
}

export const REFUSALS = {
  gone: 'That is no longer in the world.',
  lastRoom: 'A world needs at least one room.',
  noPrize: 'A way out is for carrying a prize through. Put a prize in a room first.',
  lastWayOut: 'A prize needs a way out. Mark another room as one first.',
  noWayRound: 'The guard cannot walk there and back. Join the rooms with doors first.',
  wayTaken: (room: string, direction: Direction): string => `${room} already has a way ${direction}.`,
  unreadable: (file: string): string => `${file} cannot be read. Mend it under Text first.`,
  noColumn: (file: string, name: string): string =>
    `The header of ${file} has no column for the ${name}. Add one under Text.`,
  unfit: ({ isList, holds }: Column): string =>
    isList ? 'Give it a name of up to 60 letters, with no colon.' : `This needs ${holds}.`,
  misread: (file: string): string => `${file} is laid out in a way that cannot hold this. Make the change under Text.`,
};

export const DEPENDENTS = {
  goes: (what: string): string => `${capitalised(what)} goes too.`,
  changes: (what: string): string => `${capitalised(what)} stays, without it.`,
  cutShort: (what: string): string => `${capitalised(what)} is cut short.`,
  picture: 'Its picture goes too.',
  cutOff: (rooms: string[]): string =>
    `${listed(rooms.length > 4 ? [...rooms.slice(0, 3), `${rooms.length - 3} more rooms`] : rooms)} can no longer be reached.`,
  displaced: (name: string, isElsewhere: boolean): string =>
    isElsewhere ? `${name} stays in its other rooms.` : `${name} is kept, in no room.`,
};

/** What a line of heist.txt is, to someone who has never seen one. `nameIn` gives the name of what a field refers to. */
export function lineInWords({ field, shape }: WrittenRecord, nameIn: (field: string, kind: Kind) => string): string {
  const [kind, name] = [field('kind').toLowerCase(), quoted(field('names').split(',')[0] ?? '')];
  const known: Record<string, string> = {
    lock: `the lock on the way ${field('direction')} from ${nameIn('room', 'room')}`,
    guard: `the round of ${nameIn('monster', 'character')}`,
    round: `the other round of ${nameIn('guard', 'character')}`,
    capture: 'what becomes of a thief who is caught',
    goal: `the goal of carrying ${nameIn('item', 'item')} out`,
    loot: `the score for ${nameIn('item', 'item')}`,
    talk: `what ${nameIn('NPC', 'character')} says`,
    trade: `the trade with ${nameIn('NPC', 'character')}`,
    hide: `the hiding place ${name}`,
    detail: `the scenery ${name}`,
    clue: `the clue ${name}`,
    floor: `the floor ${quoted(field('name'))}`,
    start: 'the mark of the start',
    kit: 'the thief’s kit',
  };
  const words = shape.flatMap((column) => (column.isProse && field(column.name)) || [])[0];
  return known[kind] ?? `the ${quoted(kind)} rule${words ? `, ${quoted(words)},` : ''}`;
}

export const NOTICES = {
  nowUnicode: (file: string, codePage: string): string =>
    `${file} seemed to be in ${codePage}, and is now saved as UTF-8. If its letters look wrong, undo this with Ctrl+Z, and save it as UTF-8 in Notepad first.`,
  clashed: (file: string): string =>
    `${file} was changed in another program just as you changed it here. Its lines were kept, and yours stand under them as notes.`,
  /** Begins each line that lost to one from outside. */
  setAside: '# From the workshop: ',
  cannotUndo: 'That step cannot be retraced, because the same lines have since been changed in another program.',
  notSaved: 'The world could not be saved.',
  keepsChanging: 'Another program keeps changing the world’s files.',
};
