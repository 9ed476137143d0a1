import { addRound, RATE, type Signal, samplesIn } from './signal';

export type Biquad = [b0: number, b1: number, b2: number, a1: number, a2: number];

export function biquad(signal: Signal, [b0, b1, b2, a1, a2]: Biquad): Signal {
  const result = new Float32Array(signal.length);
  let first = 0;
  let second = 0;
  for (let index = 0; index < signal.length; index++) {
    // The tiny offset keeps a dying tail out of denormal numbers, which are very slow.
    const input = (signal[index] ?? 0) + 1e-20;
    const output = b0 * input + first;
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
    result[index] = output;
  }
  return result;
}

/** A state-variable filter, which stays stable while its frequency moves. */
export function filtered(
  signal: Signal,
  pass: 'low' | 'band' | 'high',
  hertz: number | ((seconds: number) => number),
  q = 0.7,
): Signal {
  const result = new Float32Array(signal.length);
  let g = 0;
  let bandState = 0;
  let lowState = 0;
  for (let index = 0; index < signal.length; index++) {
    if (index % 16 === 0) g = Math.tan((Math.PI * (typeof hertz === 'number' ? hertz : hertz(index / RATE))) / RATE);
    const input = (signal[index] ?? 0) + 1e-20;
    const band = (g * (input - lowState) + bandState) / (1 + g * (g + 1 / q));
    const low = lowState + g * band;
    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    result[index] = pass === 'low' ? low : pass === 'band' ? band / q : input - band / q - low;
  }
  return result;
}

/** Runs a loop through a process twice and keeps the second pass, whose start already holds the tail of its end. */
export function round(loop: Signal, process: (twice: Signal) => Signal): Signal {
  const twice = new Float32Array(loop.length * 2);
  twice.set(loop);
  twice.set(loop, loop.length);
  return process(twice).slice(loop.length);
}

/** Schroeder's reverberator, whose echoes fall by 60 dB in `decay` seconds. */
export function reverberant(signal: Signal, decay: number, wet: number): Signal {
  const echoes = new Float32Array(signal.length);
  for (const delay of [0.0253, 0.0297, 0.0331, 0.0371, 0.0411, 0.0437, 0.0503, 0.0577]) {
    const lag = samplesIn(delay);
    const feedback = 0.001 ** (delay / decay);
    const comb = new Float32Array(signal.length);
    let damped = 0;
    for (let index = lag; index < comb.length; index++) {
      damped += 0.7 * ((comb[index - lag] ?? 0) - damped);
      comb[index] = (signal[index - lag] ?? 0) + feedback * damped + 1e-20;
    }
    addRound(echoes, comb, 0, Math.sqrt((1 - feedback ** 2) / 8));
  }
  for (const lag of [557, 347, 241, 83]) {
    const line = new Float32Array(lag);
    for (let index = 0; index < echoes.length; index++) {
      const delayed = line[index % lag] ?? 0;
      const fed = (echoes[index] ?? 0) + 0.6 * delayed;
      line[index % lag] = fed;
      echoes[index] = delayed - 0.6 * fed;
    }
  }
  return addRound(signal.slice(), echoes, 0, wet);
}
