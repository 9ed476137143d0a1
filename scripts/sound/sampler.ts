import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { filtered } from './filters';
import { type Instrument, type Note, writeMidi } from './midi';
import { runProgram, soundfont } from './programs';
import { fromRaw, RATE, type Sound } from './signal';

const SETTINGS = [
  'synth.dynamic-sample-loading=1',
  'synth.chorus.active=0',
  'synth.reverb.room-size=0.68',
  'synth.reverb.damp=0.4',
  'synth.reverb.width=0.9',
  'synth.reverb.level=0.7',
];

/** Low-pass frequencies for the programs whose overtones outweigh their notes, which tires the ear in a loop. */
const SOFTENED: Record<number, number> = {
  40: 3600, // violin
  59: 3400, // muted trumpet
  71: 1600, // clarinet
  110: 3000, // fiddle
};

/** Plays notes through the soundfont for `seconds`, in stereo. `reverb` runs from 0 to 127. */
export function sampled(
  scratch: string,
  instrument: Instrument,
  notes: Note[],
  seconds: number,
  reverb: number,
): Sound {
  const midi = path.join(scratch, 'voice.mid');
  const raw = path.join(scratch, 'voice.raw');
  writeFileSync(midi, writeMidi(instrument, notes, seconds, reverb));
  runProgram('fluidsynth', [
    ...['-niq', '-g', '1', '-r', `${RATE}`, '-T', 'raw', '-O', 'float', '-F', raw],
    ...SETTINGS.flatMap((setting) => ['-o', setting]),
    soundfont(),
    midi,
  ]);
  const played = fromRaw(readFileSync(raw), 2);
  const hertz = instrument.drums ? undefined : SOFTENED[instrument.program];
  return hertz ? played.map((signal) => filtered(signal, 'low', hertz, 0.6)) : played;
}
