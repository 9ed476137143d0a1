import { type Biquad, biquad } from './filters';
import { type Signal, type Sound, samplesIn } from './signal';

/** ITU-R BS.1770's weighting, at 48 kHz. */
const SHELF: Biquad = [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585];
const HIGH_PASS: Biquad = [1, -2, 1, -1.99004745483398, 0.99007225036621];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const lufsOf = (power: number): number => -0.691 + 10 * Math.log10(power);

/** The weighted power of windows that overlap by three quarters. Mono counts twice: both speakers play it. */
function windowPowers(sound: Sound, seconds: number): number[] {
  const hop = samplesIn(seconds / 4);
  const quarters: number[] = [];
  for (const signal of sound) {
    const weighted = biquad(biquad(signal, SHELF), HIGH_PASS);
    for (let quarter = 0; quarter * hop < weighted.length; quarter++)
      quarters[quarter] = (quarters[quarter] ?? 0) + energy(weighted.subarray(quarter * hop, (quarter + 1) * hop));
  }
  return Array.from(
    { length: Math.max(1, quarters.length - 3) },
    (_, start) => quarters.slice(start, start + 4).reduce((sum, part) => sum + part, 0) / (2 * hop * sound.length),
  );
}

export function energy(signal: Signal): number {
  let sum = 0;
  for (let index = 0; index < signal.length; index++) sum += (signal[index] ?? 0) ** 2;
  return sum;
}

/** Integrated loudness in LUFS. Its gates leave out the bars in which a voice rests. */
export function loudness(sound: Sound): number {
  const audible = windowPowers(sound, 0.4).filter((power) => lufsOf(power) > -70);
  const gate = mean(audible) / 10;
  return audible.length === 0 ? -Infinity : lufsOf(mean(audible.filter((power) => power > gate)));
}

/** The loudest 200 ms in LUFS, for effects: most are shorter than one window of the integrated measure. */
export const burstLoudness = (sound: Sound): number => lufsOf(Math.max(...windowPowers(sound, 0.2)));

/** The largest sample, in dBFS. */
export function peak(sound: Sound): number {
  let largest = 0;
  for (const signal of sound)
    for (let index = 0; index < signal.length; index++) largest = Math.max(largest, Math.abs(signal[index] ?? 0));
  return 20 * Math.log10(largest);
}

/**
 * How far the loop's last sample is from the one that should come before its first, over the largest ordinary step within
 * 10 ms. Over 1 may click. The step across the seam itself would count a drum on the first beat as a fault.
 */
export function seamStep(sound: Sound, margin: number): number {
  const ratios = sound.map((signal) => {
    const end = signal.length - margin;
    const step = (from: number, to: number): number => Math.abs((signal[to] ?? 0) - (signal[from] ?? 0));
    const ordinary = Array.from({ length: samplesIn(0.01) }, (_, away) =>
      Math.max(step(margin + away, margin + away + 1), step(end - away - 2, end - away - 1)),
    );
    return step(end - 1, margin - 1) / Math.max(...ordinary);
  });
  return Math.max(...ratios);
}
