import { isolated } from '../core/words';

export const ABOUT = {
  blurb:
    'Four games that began as student projects, rebuilt for a dragon’s hall. It never uses the network: your saves, records and settings stay in one folder on this computer.',
  bugReport: 'The details are versions, your system and the last errors, with no names or personal folders.',
  copied: 'Copied. Paste it into your report.',
};

export const HALL_LESSONS = {
  doors: 'Leave a game whenever you like. Its door takes it up again, and any others hang there as tags.',
  days: 'Each game sets one every day, the same for everyone. Open it on its day, and win it by the end of the next, to keep a streak.',
  hoard: 'Each trophy adds a treasure to the dragon’s heaps. In Records, point at a shadow to see what earns it.',
};

export const HALL_CONTROLS = {
  Keys: 'The arrows move, [Enter] chooses and [Esc] goes back. [F1] explains whatever you are playing.',
  Gamepad: 'The pad or the stick moves, [A] chooses and [B] goes back.',
};

export const CALENDAR_KEY = [
  'A gem for each challenge won, and half of one if it is unfinished.',
  'A day made up later does not count towards a streak.',
];

export const PLAYERS = {
  apart:
    'Each player has their own lives, saves, records, hoard and settings. The chest backs them all up in one file, for safety or for a new PC.',
  removal:
    'Their lives, saves, records, hoard and settings go with them. You can bring them back until Dragon Arcade is closed, and after that only from a backup.',
  noRival: 'Click your name in the hall to add a rival. Each player has saves and a hoard of their own.',
  removed: (name: string): string => `${isolated(name)} has been removed.`,
  welcome: (name: string): string =>
    `${isolated(name)} starts with a hall of their own. Your games will wait where you left them.`,
};
