import type { Ambience } from '../../../../../core/soundscape';
import type { Piece } from '../../../common/rules/board-parts';
import type { STOPS } from './road-stops';

type Place = keyof typeof STOPS;

export interface Chapter {
  place: Place;
  title: string;
  ambience: Ambience;
  /** The piece that it brings, as its emblem. */
  piece: Piece | null;
  /** What the dragon says on its first boards, one for each. */
  tips: string[];
  /** And what it says when every board is cleared. */
  farewell: string;
}

export const CHAPTERS: Chapter[] = [
  {
    place: 'fair',
    title: 'The Fairground',
    farewell: 'The whole fair is alight, and I have hardly singed a tent.',
    ambience: 'crowd',
    piece: null,
    tips: [
      'Burst them all! Point at a dart that faces its own colour. Click, or press Enter or a gamepad’s A.',
      'A dart bursts a whole run of its colour. Each one flies only once.',
      'Is another colour in the way? Burst that first.',
      'A gap stops a chain, so the order matters. Undo is free.',
      'Before you fire, find the balloons that only one dart can reach.',
      'Par is the fewest shots that clear the board. It earns three stars.',
      'A dart that can fire now may be needed later.',
      'The biggest burst is not always the best.',
    ],
  },
  {
    place: 'lake',
    title: 'Mirror Lake',
    farewell: 'Twelve lanterns on the shore, and twelve more in the water. I shall count both.',
    ambience: 'marsh',
    piece: { kind: 'mirror', slant: '/' },
    tips: ['A mirror! Aim a dart at it, and watch the dotted line.', 'A chain carries on round a mirror.'],
  },
  {
    place: 'orchard',
    title: 'Plum Orchard',
    farewell: 'Every plum stoned. You have learnt to look inside things.',
    ambience: 'night',
    piece: { kind: 'inner', colour: 'Y' },
    tips: ['Burst the outer balloon, and the one inside takes its place.', 'A freed balloon can join a chain.'],
  },
  {
    place: 'market',
    title: 'Lantern Market',
    farewell: 'You put out all their lanterns and lit all of mine. A fair trade.',
    ambience: 'crowd',
    piece: { kind: 'lantern', colour: 'G' },
    tips: [
      'A dart takes the colour of a lantern as it passes. Which dart should?',
      'A lantern in the way can be put out.',
    ],
  },
  {
    place: 'hill',
    title: 'Firework Hill',
    farewell: 'What a noise! I could not have done better with a head cold.',
    ambience: 'fire',
    piece: { kind: 'firecracker' },
    tips: [
      'Any dart sets off a firecracker. Which can you spare, and when?',
      'A blast leaves gaps, and gaps cut chains.',
    ],
  },
  {
    place: 'peak',
    title: 'Dragon’s Peak',
    farewell: 'Nobody has climbed so high against my wind. Do wipe your feet.',
    ambience: 'wind',
    piece: { kind: 'fan' },
    tips: [
      'Above a fan, balloons rise into gaps, and so into other rows.',
      'Any dart stops a fan, and is spent there. Its wind drops, and its place is empty.',
    ],
  },
];
