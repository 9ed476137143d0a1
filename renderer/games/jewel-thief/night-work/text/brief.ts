import { at } from '../../../../core/lists';
import { listed } from '../../../../core/words';
import type { Barrier } from '../content/grades';
import type { ItemText, Obstacle } from '../content/place';
import type { Cast } from '../maker/cast';
import { IDS } from '../maker/ids';
import { blackedOut, type Way, waysOutOf } from '../maker/scheme';
import type { Sheet } from '../maker/sheet';

// These sentences are part of a job's world, so a code depends on every letter of them.

/** It takes “The” if its story gives it one. */
export const titleOf = ({ prize: [name, , story] }: Cast): string =>
  story.toLowerCase().includes(`the ${name.toLowerCase()}`) || !story.includes(name) ? `The ${name}` : name;

export const PENNY: ItemText = [
  'Penny',
  'Throw it into the next room, and any guard within two rooms of there goes to look.',
];
export const LEVER_IS_FIXED = 'It is part of the building. You could pull it.';
export const WEDGED = 'You wedge the door behind you with a folded newspaper.';
export const RANKS = { unseen: 'Ghost', seen: 'Burglar' };
export const CHALLENGES = {
  unseen: ['Unseen', 'Let no guard see you.'],
  loot: ['All the loot', 'Bring out everything of value.'],
} as const;

export const TOOL_TEXTS = {
  marble: 'Marble',
  mouse: 'You wind it as far as it will go, and set it down. It thinks about this.',
  mouseGoesOff: 'Somewhere, a small tin animal falls downstairs.',
  smoke: 'It is astonishing how much of it there is.',
  smokeClears: 'The smoke thins.',
  lockpicks: 'They do it, but they will never play the violin again.',
};

export function openingOf({ cast, scheme, name }: Sheet): string[] {
  const outside = listed(waysOutOf(scheme).map(name), 'or');
  return [
    `${cast.house}, after dark. ${cast.prize[2]}`,
    `The prize is in ${name(scheme.vault)}. Bring it out to ${outside}.`,
  ];
}

const doorOf = ({ name }: Sheet, { door }: Way): string => `The door from ${name(door.from)}`;

/** What casing the place has shown of one way in. `turns` is how long a timed door stays open. */
export const BRIEFS: Record<Barrier, (sheet: Sheet, way: Way, turns: number) => string> = {
  key: (sheet, way) =>
    `${doorOf(sheet, way)} is locked. You will find the ${sheet.cast.key.item[0]} in ${sheet.name(way.remedy)}.`,
  sentry: (sheet, way) =>
    `${doorOf(sheet, way)} is not locked, but ${at(sheet.cast.guards, 0)[0]} stands at it, and will leave only to look into a noise.`,
  darkness: (sheet, way) =>
    `${doorOf(sheet, way)} is watched while there is light. The ${sheet.scheme.place.darkness.lever.name} in ${sheet.name(way.remedy)} blacks out ${listed(blackedOut(sheet.scheme, way).map(sheet.name))} for good. In a dark room you can sneak past anybody, but you will find no loot.`,
  disguise(sheet, way) {
    const { scheme, cast } = sheet;
    const fooled = scheme.fooled.map((round) => at(cast.guards, scheme.rounds.indexOf(round))[0]);
    return `${doorOf(sheet, way)} is opened to anybody who wears the ${scheme.place.disguise.item[0]}, from ${sheet.name(way.remedy)}. That would also fool ${listed(fooled)}, but nobody else.`;
  },
  timed: (sheet, way, turns) =>
    `${doorOf(sheet, way)} opens for ${turns} turns at a pull of the ${sheet.scheme.place.timed.lever.name}, in ${sheet.name(way.remedy)}.`,
};

/** Says where, for an obstacle that the plan does not show from the start. */
export function obstacleBrief({ scheme, name }: Sheet, { kind, brief }: Obstacle): string {
  if (kind === 'shutter') return `${brief} So you cannot leave by ${name(scheme.start)}.`;
  if (kind !== 'revolve') return brief;
  return `${brief} ${scheme.awkward.map(({ from, to }, place) => `${place === 0 ? 'One' : 'The other'} is between ${name(from)} and ${name(to)}.`).join(' ')}`;
}

export function lootBrief({ scheme, cast, name }: Sheet): string {
  return `Also worth having: ${listed(scheme.loot.map((cell, place) => `the ${at(cast.loot, place)[0]} in ${name(cell)}`))}.`;
}

const KNACKS: Record<Barrier, string> = {
  key: 'Follow a guard round, and you will never meet him.',
  sentry: 'A guard who hears a noise waits a turn, goes to it, and stays for two. Be hidden on his way, or go round.',
  darkness: 'In the dark a guard hears you walk in, but not sneak.',
  disguise: 'Wear it as soon as you have it. Those whom it fools do not come to look at your footsteps either.',
  timed: 'Before you pull, see where the guards will be for the whole of the way. Sneaking takes two turns.',
};

/** The fields of a job's `stuck` lines. */
export function hintsFor(sheet: Sheet): string[][] {
  const { ways, hidingPlaces } = sheet.scheme;
  const refuges = `You can hide in ${listed(hidingPlaces.map(sheet.name))}.`;
  const lookAhead = 'Guards walk the same round for ever. Listen, or look ahead on the plan, for a gap.';
  return [
    [
      'The way out',
      '',
      `has ${IDS.prize}`,
      lookAhead,
      refuges,
      `Make for ${listed(waysOutOf(sheet.scheme).map(sheet.name), 'or')}.`,
    ],
    ['The way in', '', '', lookAhead, refuges, ways.map(({ barrier }) => KNACKS[barrier]).join(' ')],
  ];
}
