import type { Random } from '../../renderer/core/random';
import { filtered, reverberant } from './filters';
import { peak } from './meter';
import type { Instrument } from './midi';
import { sampled } from './sampler';
import { addRound, gainOf, mono, type Signal, samplesIn, shaped, silence } from './signal';
import { burst, knock, noise, struck, swelled, TURN, tone, within } from './synth';

const CELESTA = { program: 8 };
const GLOCKENSPIEL = { program: 9 };
const MARIMBA = { program: 12 };
const TUBULAR_BELL = { program: 14 };
const PIZZICATO = { program: 45 };
const HARP = { program: 46 };
const TIMPANI = { program: 47 };
const STRINGS = { program: 48 };
const TRUMPET = { program: 56 };
const MUTED_TRUMPET = { program: 59 };
const HORN = { program: 60 };
const CLARINET = { program: 71 };
const TAIKO = { program: 116 };
const KIT = { program: 0, drums: true };

/** Notes such as `D4 A4@0.1 D5@0.2+0.5`: a pitch, then its start and its length in seconds. */
type Play = (instrument: Instrument, notes: string, reverb?: number) => Signal;

/** A layer's peak in decibels, its sound, and when it starts. */
type Layer = [decibels: number, signal: Signal, seconds?: number];

interface Effect {
  seconds: number;
  lufs: number;
  /** Rounds off the peaks of a sharp sound, which would otherwise reach the ceiling before it is loud enough. */
  drive?: number;
  layers(play: Play, random: Random): Layer[];
}

const thud = (seconds: number, hertz: number): Signal =>
  struck(tone(seconds, (time) => hertz * (1 + Math.exp(-time * 45))));

/** Pitches are D, E and A wherever they can be: those three belong to the key of every piece. */
export const EFFECTS: Record<string, Effect> = {
  press: { seconds: 0.11, lufs: -28, layers: (play) => [[0, play(MARIMBA, 'A4', 0)]] },
  step: { seconds: 0.045, lufs: -33, layers: (play) => [[0, play(MARIMBA, 'A5', 0)]] },
  refuse: {
    seconds: 0.36,
    lufs: -20,
    layers: (play) => [
      [0, play(MARIMBA, 'E3 D3@0.11', 10)],
      [-4, play(PIZZICATO, 'E3 D3@0.11', 10)],
    ],
  },
  tick: {
    seconds: 0.16,
    lufs: -20,
    layers: (play) => [
      [0, play(KIT, 'E5', 20)],
      [-5, play(MARIMBA, 'A5', 0)],
    ],
  },
  pop: {
    seconds: 0.26,
    lufs: -19,
    layers: (play, random) => [
      [-5, play(MARIMBA, 'D5', 15)],
      [0, burst(random, 0.11, 1500, 0.5)],
      [-6, thud(0.09, 220)],
    ],
  },
  bell: {
    seconds: 1,
    lufs: -19,
    layers: (play) => [
      [0, play(CELESTA, 'A5+0.8')],
      [-7, play(GLOCKENSPIEL, 'A5+0.8')],
    ],
  },
  bang: {
    seconds: 0.8,
    lufs: -16,
    drive: 1.6,
    layers: (play, random) => [
      [0, reverberant(burst(random, 0.8, 1100, 0.3), 0.7, 0.4)],
      [-9, play(TAIKO, 'D3+0.4')],
      ...[0.11, 0.17, 0.26, 0.31, 0.42, 0.5].map(
        (time): Layer => [-5 - 22 * time, burst(random, 0.04, within(random, 2000, 4500)), time],
      ),
    ],
  },
  'wind-down': {
    seconds: 1,
    lufs: -20,
    layers: (play, random) => {
      const blades = (time: number): number => (1 - time) * (1 + Math.cos(TURN * (22 * time - 9.5 * time ** 2)));
      return [
        [
          0,
          shaped(
            filtered(noise(random, 1), 'band', (time) => 1300 * 0.2 ** time, 2),
            blades,
          ),
        ],
        [
          -8,
          shaped(
            tone(1, (time) => 440 * 0.25 ** time),
            blades,
          ),
        ],
        [-6, play(HARP, 'A5 E5@0.1 D5@0.23 A4@0.4 D4@0.62')],
      ];
    },
  },
  swish: {
    seconds: 0.24,
    lufs: -21,
    layers: (_, random) => [
      [
        0,
        shaped(
          filtered(noise(random, 0.24), 'band', (time) => 3200 * 0.002 ** time, 2),
          (time) => Math.min(1, 0.15 + time / 0.05),
        ),
      ],
    ],
  },
  hit: {
    seconds: 0.36,
    lufs: -17,
    drive: 2.4,
    layers: (play, random) => [
      [-7, play(TAIKO, 'A3+0.2', 15)],
      [0, burst(random, 0.3, 800, 0.7)],
      [-5, thud(0.25, 165)],
    ],
  },
  clang: {
    seconds: 0.8,
    lufs: -17,
    drive: 1.5,
    layers: (play, random) => [
      [0, knock(random, 0.8, [880, 1319, 2217, 2251, 3170, 4410, 5830])],
      [-7, play(TUBULAR_BELL, 'A4+0.2', 30)],
      [-5, burst(random, 0.08, 3500)],
    ],
  },
  dice: {
    seconds: 0.66,
    lufs: -20,
    drive: 2.4,
    // Two dice, each bouncing lower and sooner than the time before.
    layers: (_, random) =>
      [0, 0.045].flatMap((first) =>
        Array.from({ length: 8 }, (_, bounce): Layer => {
          const hertz = within(random, 1500, 2200);
          const clack = knock(random, 0.07, [hertz, within(random, 380, 460), hertz * 1.6, hertz * 2.3]);
          return [-1.6 * bounce - within(random, 0, 2), clack, first + (0.56 + first) * (1 - 0.78 ** bounce)];
        }),
      ),
  },
  footsteps: {
    seconds: 0.5,
    lufs: -30,
    layers: (_, random) =>
      [0, 0.28].flatMap((time): Layer[] => [
        [-7 * time, burst(random, 0.13, 260 - 120 * time, 1.2), time],
        [-6, thud(0.09, 85), time],
        [-17, swelled(filtered(noise(random, 0.07), 'band', 1300)), time + 0.03],
      ]),
  },
  alert: {
    seconds: 0.9,
    lufs: -16,
    layers: (play) => [
      [0, play(MUTED_TRUMPET, 'A4+0.08 D#5@0.1+0.4 A4@0.1+0.4')],
      [-3, play(PIZZICATO, 'A3 A3@0.1 D#4@0.1')],
      [-4, play(TIMPANI, 'A2@0.1+0.5')],
    ],
  },
  chime: {
    seconds: 1.1,
    lufs: -18,
    layers: (play) => [
      [0, play(CELESTA, 'D5+0.3 A5@0.08+0.4 D6@0.16+0.7')],
      [-7, play(HARP, 'D4 A4@0.08 E5@0.16+0.7')],
    ],
  },
  win: {
    seconds: 2.3,
    lufs: -16,
    layers: (play) => [
      [0, play(TRUMPET, 'D4+0.19 A4@0.22+0.31 B4@0.55+0.1 F#4@0.66+0.2 A4@0.88+0.85')],
      [-5, play(CELESTA, 'D5 A5@0.22 B5@0.55 F#5@0.66 A5@0.88+1 D6@0.88+1')],
      [-4, play(HORN, 'D3+0.5 A3+0.5 D4@0.88+0.85 F#4@0.88+0.85 A3@0.88+0.85')],
      [-4, play(TIMPANI, 'D3 A2@0.66 D3@0.88+1')],
    ],
  },
  lose: {
    seconds: 2.4,
    lufs: -18,
    // The motif in the minor, slowing, and sinking to its first note where it should rise.
    layers: (play) => [
      [0, play(CLARINET, 'D4+0.24 A4@0.26+0.36 A#4@0.64+0.16 F4@0.82+0.3 E4@1.14+0.28 D4@1.44+0.6')],
      [-10, play(STRINGS, 'D3+1.1 F3+1.1 A2@1.14+0.28 G3@1.14+0.28 D3@1.44+0.55 F3@1.44+0.55')],
      [-6, play(PIZZICATO, 'D3 D2@1.44')],
    ],
  },
  trophy: {
    seconds: 2.3,
    lufs: -16,
    layers: (play, random) => [
      [-2, play(HARP, 'D4+1 E4@0.05+1 A4@0.1+1 B4@0.15+1 D5@0.2+1 E5@0.25+1 A5@0.3+1')],
      [0, play(CELESTA, 'D5@0.36 A5@0.5+0.3 B5@0.71 E6@0.78 A6@0.92+1 D6@0.92+1', 80)],
      [-8, play(HORN, 'D4@0.36+1.2 A3@0.36+1.2')],
      // Coins settling on the hoard.
      ...[0.95, 1.06, 1.13, 1.27, 1.33].map(
        (time): Layer => [-12 * time, knock(random, 0.25, [within(random, 3400, 4400), 5900, 7700]), time],
      ),
    ],
  },
};

function fromFirstSound(signal: Signal): Signal {
  const threshold = gainOf(peak([signal]) - 45);
  return signal.subarray(Math.max(0, signal.findIndex((sample) => Math.abs(sample) > threshold) - 4));
}

export function renderEffect(scratch: string, { seconds, drive, layers }: Effect, random: Random): Signal {
  const play: Play = (instrument, text, reverb = 55) => {
    const notes = [...text.matchAll(/([A-G])(#?)(\d)(?:@([\d.]+))?(?:\+([\d.]+))?/g)].map(
      ([, letter = '', sharp, octave, start = 0, length = 0.15]) => ({
        key: 'C D EF G A B'.indexOf(letter) + (sharp ? 1 : 0) + 12 * (Number(octave) + 1),
        start: Number(start),
        length: Number(length),
        velocity: 90,
      }),
    );
    return mono(sampled(scratch, instrument, notes, seconds + 1, reverb))[0] ?? silence(0);
  };
  const sum = silence(seconds + 1);
  for (const [decibels, signal, start = 0] of layers(play, random))
    addRound(sum, signal.subarray(0, sum.length - samplesIn(start)), start, gainOf(decibels - peak([signal])));

  const top = gainOf(peak([sum]));
  const rounded = drive ? sum.map((sample) => Math.tanh((drive * sample) / top)) : sum;
  const cut = fromFirstSound(filtered(rounded, 'high', 50)).subarray(0, samplesIn(seconds));
  // A short sound fades for most of its length; a long one only as its last note rings.
  const fade = Math.min(0.45, seconds * 0.7);
  return shaped(cut, (time) => Math.sin((Math.PI / 2) * Math.min(1, (seconds - time) / fade)));
}
