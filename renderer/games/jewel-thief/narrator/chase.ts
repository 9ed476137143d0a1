import { counted, listed } from '../../../core/words';
import type { Happenings, Seizure, Trick } from '../rules/events';
import type { Line } from '../rules/lines';
import type { World } from '../world/model';
import { get } from '../world/queries';
import { characterName, said } from './naming';

export function spottedLines({ characters }: World, { character, escapes }: Happenings['spotted']): Line[] {
  const { name, spawns } = get(characters, character);
  const advice =
    escapes === null
      ? `Flee, and find somewhere to hide; or attack ${name}.`
      : escapes.length > 0 && `Run ${listed(escapes, 'or')}, now. Anything else, and ${name} has you.`;
  return [...said(spawns || `${name} has seen you.`, 'danger'), ...said(advice || '', 'aside')];
}

const TRICKS: Record<Trick, { advice: string; works: string; stale: string }> = {
  hide: {
    advice: '“hide”',
    works: 'did not see where you went.',
    stale: 'has lost you that way once, and will look there first.',
  },
  door: {
    advice: '“close door”',
    works: 'meets the door, and starts going through a great many keys. You have a moment, and no more.',
    stale: 'has been shut out once, and now runs with the key in hand.',
  },
  throw: {
    advice: '“throw” something through a doorway',
    works: 'makes straight for the noise, and never sees you flat against the wall.',
    stale: 'has chased one noise tonight, and will not chase another.',
  },
};

export function chasedText(world: World, { character, roomsLeft, tricks }: Happenings['chased']): string {
  const ways = [
    ...tricks.map((trick) => TRICKS[trick].advice),
    ...(roomsLeft > 0 ? [`run on (you have breath for ${counted(roomsLeft, 'more room')})`] : []),
  ];
  const advice = ways.length > 0 ? `You can ${listed(ways, 'or')}.` : 'You are out of breath, and out of ideas.';
  return `${characterName(world, character)} is one room behind you. ${advice}`;
}

export const trickText = (world: World, character: string, trick: Trick, how: 'works' | 'stale'): string =>
  `${characterName(world, character)} ${TRICKS[trick][how]}`;

const SEIZURES: Record<Seizure, (name: string) => string> = {
  lingered: (name) => `You have stayed a moment too long. ${name} has you by the collar.`,
  dodged: (name) => `You try to dodge past, and ${name} puts out an arm.`,
  cornered: (name) => `There is nowhere left to run. ${name} has you.`,
  overtaken: (name) => `Your breath gives out, and ${name} has you in the doorway.`,
};

export const seizedText = (world: World, { character, how }: Happenings['seized']): string =>
  SEIZURES[how](characterName(world, character));
