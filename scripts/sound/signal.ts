export const RATE = 48_000;

/** One channel's samples. */
export type Signal = Float32Array;

/** One signal for mono, two for stereo. */
export type Sound = Signal[];

export const samplesIn = (seconds: number): number => Math.round(seconds * RATE);
export const gainOf = (decibels: number): number => 10 ** (decibels / 20);
export const silence = (seconds: number): Signal => new Float32Array(samplesIn(seconds));

export function shaped(signal: Signal, gainAt: (seconds: number) => number): Signal {
  const result = new Float32Array(signal.length);
  for (let index = 0; index < signal.length; index++) result[index] = (signal[index] ?? 0) * gainAt(index / RATE);
  return result;
}

export function amplified(sound: Sound, decibels: number): Sound {
  const gain = gainOf(decibels);
  return sound.map((signal) => shaped(signal, () => gain));
}

/** What runs past the end of `loop` comes round to its start, so that tails carry on over the seam. */
export function addRound(loop: Signal, signal: Signal, seconds = 0, gain = 1): Signal {
  const start = samplesIn(seconds) + loop.length;
  for (let index = 0; index < signal.length; index++) {
    const place = (start + index) % loop.length;
    loop[place] = (loop[place] ?? 0) + (signal[index] ?? 0) * gain;
  }
  return loop;
}

/** Adds up sounds of one length and one number of channels. */
export function mixed(sounds: Sound[]): Sound {
  return (sounds[0] ?? []).map((first, channel) =>
    sounds.reduce<Signal>((sum, sound) => addRound(sum, sound[channel] ?? first), new Float32Array(first.length)),
  );
}

export const mono = (sound: Sound): Sound => mixed(sound.map((signal) => [signal]));

/** Splits interleaved 32-bit floats, as fluidsynth and opusdec write them. */
export function fromRaw(bytes: Buffer, channels: number): Sound {
  const all = new Float32Array(new Uint8Array(bytes).buffer);
  return Array.from({ length: channels }, (_, channel) => {
    const signal = new Float32Array(all.length / channels);
    for (let index = 0; index < signal.length; index++) signal[index] = all[index * channels + channel] ?? 0;
    return signal;
  });
}
