import type { Sound } from '../../../../platform/sound';

/** A bell for each pair of lanterns in the garland, up a pentatonic scale. */
export const LIGHTING_UP: Sound = [-5, -3, 0, 2, 4, 7].map((semitones, place) => ({
  effect: 'bell',
  delay: 0.16 * place,
  semitones,
}));
