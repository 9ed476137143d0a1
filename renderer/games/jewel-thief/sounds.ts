import { SOUNDS, type Sound } from '../../platform/sound';
import type { Tone } from './rules/lines';
import type { HeistEvent } from './session/heist';

const STEP: Sound = [0, 0.13].map((delay) => ({ wave: 'noise', pitch: 320, length: 0.12, delay, gain: 0.5 }));
const ALERT: Sound = [0, 0.12].map((delay) => ({
  wave: 'sawtooth',
  pitch: 220,
  glideTo: 180,
  length: 0.25,
  delay,
  gain: 0.1,
}));
const SOUND_BY_TONE: [Tone, Sound][] = [
  ['blow', SOUNDS.hit],
  ['danger', ALERT],
  ['good', SOUNDS.chime],
  ['refusal', SOUNDS.refuse],
  ['room', STEP],
  ['text', SOUNDS.press],
];

export function soundOf(event: HeistEvent): Sound {
  if (event.type === 'won') return SOUNDS.win;
  if (event.type === 'died') return SOUNDS.lose;
  if (event.type !== 'replied') return [];
  return SOUND_BY_TONE.find(([tone]) => event.lines.some((line) => line.tone === tone))?.[1] ?? [];
}
