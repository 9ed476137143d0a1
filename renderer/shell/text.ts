import { isolated } from '../core/words';

export const ABOUT = {
  blurb:
    'Four games that began as student projects, rebuilt for a dragon’s hall. It never uses the network: your saves, records and settings stay in one folder on this computer.',
  bugReport: 'A report lists versions, your system and the last errors, with no names or personal folders.',
  copied: 'Copied. Paste it into your report.',
};

export const CREDITS = [
  ['Icons', 'game-icons.net, by Lorc, Delapouite and contributors (CC BY 3.0)'],
  ['Title font', 'Cinzel, by Natanael Gama (SIL Open Font License)'],
  ['Text font', 'Alegreya, by Huerta Tipográfica (SIL Open Font License)'],
  ['Instruments', 'FluidR3 Mono, by Frank Wen and Michael Cowgill (MIT)'],
  ['Built with', 'Electron, React and Phaser (MIT)'],
] as const;

export const HALL_LESSONS = {
  doors: 'Leave whenever you like: every game is saved as you play. Its door shows what you can continue.',
  days: 'Each game sets a new one every day, the same for everyone. Win it day after day to build a streak.',
  hoard: 'Feats in the games earn treasures for the dragon’s hoard. Records shows how to earn each one.',
};

export const HALL_CONTROLS = {
  Keys: 'The arrows move, [Enter] chooses and [Esc] goes back. [F1] explains whatever you are playing.',
  Gamepad: 'The pad or the stick moves, [A] chooses and [B] goes back.',
};

export const CALENDAR_KEY = [
  'A gem for each challenge won, and half of one if it is unfinished.',
  'For a streak, begin it on its day, and win it that day or the next.',
];

export const PLAYERS = {
  apart:
    'Each player has their own saves, records, hoard and settings. The chest under a player backs them up, for safety or for a new PC.',
  removal:
    'Their saves, records, hoard and settings go with them. You can bring them back until Dragon Arcade is closed, and after that only from a backup.',
  noRival: 'Click your name in the hall to add a rival. Each player has saves and a hoard of their own.',
  removed: (name: string): string => `${isolated(name)} has been removed.`,
  welcome: (name: string): string =>
    `${isolated(name)} starts with a hall of their own. Your games will wait where you left them.`,
};
