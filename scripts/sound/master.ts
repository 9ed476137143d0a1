import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../failure';
import { burstLoudness, loudness, peak, seamStep } from './meter';
import { runProgram } from './programs';
import { amplified, fromRaw, RATE, type Sound, samplesIn } from './signal';

/** A loop is stored with this much of itself before and after, to keep the codec's edges away from its seam. */
const MARGIN = samplesIn(0.5);
const LARGEST_SEAM = 0.5;
const PASSES = 30;

export interface Target {
  lufs: number;
  /** The highest peak in dBFS. A sound that would pass it is made quieter than `lufs`. */
  ceiling: number;
  kilobits: number;
  loops: boolean;
}

function withMargins(sound: Sound): Sound {
  return sound.map((loop) => {
    const stored = new Float32Array(loop.length + 2 * MARGIN);
    stored.set(loop.subarray(-MARGIN));
    stored.set(loop, MARGIN);
    stored.set(loop.subarray(0, MARGIN), MARGIN + loop.length);
    return stored;
  });
}

/** Writes the file and returns what it decodes to. */
function encoded(scratch: string, sound: Sound, file: string, kilobits: number): Sound {
  const raw = path.join(scratch, 'master.raw');
  const bytes = Buffer.alloc(3 * sound.length * (sound[0]?.length ?? 0));
  for (const [channel, signal] of sound.entries())
    for (let index = 0; index < signal.length; index++)
      bytes.writeIntLE(Math.round((signal[index] ?? 0) * 2 ** 23), 3 * (index * sound.length + channel), 3);
  writeFileSync(raw, bytes);
  runProgram('opusenc', [
    ...['--quiet', '--raw', '--raw-bits', '24', '--raw-rate', `${RATE}`, '--raw-chan', `${sound.length}`],
    // The stream's serial number is otherwise random, and would make every render differ from the last.
    ...['--music', '--bitrate', `${kilobits}`, '--serial', '1', '--padding', '0', raw, file],
  ]);
  runProgram('opusdec', ['--quiet', '--float', '--rate', `${RATE}`, file, raw]);
  return fromRaw(readFileSync(raw), sound.length);
}

/** Encodes a sound at its target level, and returns a line of what the decoded file measures. */
export function master(
  scratch: string,
  sound: Sound,
  file: string,
  { lufs, ceiling, kilobits, loops }: Target,
): string {
  const measure = loops ? loudness : burstLoudness;
  const roomIn = (heard: Sound): number => Math.min(lufs - measure(heard), ceiling - 0.2 - peak(heard));
  const stored = loops ? withMargins(sound) : sound;
  mkdirSync(path.dirname(file), { recursive: true });

  // The codec moves loudness and peaks, so the gain is corrected by what comes out of it. Its error also differs at
  // the two ends of a loop; a slightly different bit rate gives another error, until one leaves the seam smooth.
  const isGood = (heard: Sound): boolean =>
    Math.abs(roomIn(heard)) <= 0.2 && (!loops || seamStep(heard, MARGIN) <= LARGEST_SEAM);
  let gain = roomIn(stored);
  let decoded = encoded(scratch, amplified(stored, gain), file, kilobits);
  for (let pass = 1; !isGood(decoded); pass++) {
    if (pass === PASSES) throw new Failure(`${path.basename(file)} missed its level or has a step at its seam.`);
    gain += roomIn(decoded) * 0.8;
    decoded = encoded(scratch, amplified(stored, gain), file, kilobits + pass / 10);
  }

  const seconds = ((decoded[0]?.length ?? 0) - (loops ? 2 * MARGIN : 0)) / RATE;
  return [
    path.basename(file, '.opus').padEnd(17),
    `${seconds.toFixed(3).padStart(6)} s`,
    `${measure(decoded).toFixed(1)} LUFS`,
    `peak ${peak(decoded).toFixed(1).padStart(5)} dBFS`,
    ...(loops ? [`seam ${seamStep(decoded, MARGIN).toFixed(2)}`] : []),
  ].join('  ');
}
