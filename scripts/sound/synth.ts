import type { Random } from '../../renderer/core/random';
import { filtered } from './filters';
import { addRound, RATE, type Signal, shaped, silence } from './signal';

export const TURN = 2 * Math.PI;

export const within = (random: Random, low: number, high: number): number =>
  low + ((high - low) * random.between(0, 0xffff)) / 0xffff;

export const noise = (random: Random, seconds: number): Signal => silence(seconds).map(() => within(random, -1, 1));

/** An oscillator whose pitch may move. `wave` takes the number of cycles so far. */
export function tone(
  seconds: number,
  hertzAt: (seconds: number) => number,
  wave = (cycles: number): number => Math.sin(TURN * cycles),
): Signal {
  let cycles = 0;
  return silence(seconds).map((_, index) => {
    cycles += hertzAt(index / RATE) / RATE;
    return wave(cycles);
  });
}

/** Starts at once, and has fallen by 60 dB at its end. */
export const struck = (signal: Signal): Signal =>
  shaped(signal, (time) => Math.min(1, time / 0.0004) * 0.001 ** ((time * RATE) / signal.length));

/** Rises from nothing and returns to it. */
export const swelled = (signal: Signal): Signal =>
  shaped(signal, (time) => Math.sin((Math.PI * time * RATE) / signal.length));

export const burst = (random: Random, seconds: number, hertz: number, q = 0.7): Signal =>
  struck(filtered(noise(random, seconds), 'band', hertz, q));

/** A hard thing, struck: a click, and partials of which the higher die sooner. */
export function knock(random: Random, seconds: number, partials: number[]): Signal {
  const result = addRound(silence(seconds), burst(random, 0.012, partials.at(-1) ?? 1000));
  for (const [index, hertz] of partials.entries())
    addRound(result, struck(tone(seconds / (1 + index / 2), () => hertz)), 0, 0.5 / (1 + index / 2));
  return result;
}

/** A smooth curve between 0 and 1 that repeats every `period` seconds, turning about `turns` times. */
export function drift(random: Random, period: number, turns: number): (seconds: number) => number {
  const points = Array.from({ length: turns }, () => within(random, 0, 1));
  return (seconds) => {
    const place = (seconds / period) * turns;
    const from = points[Math.floor(place) % turns] ?? 0;
    const to = points[Math.floor(place + 1) % turns] ?? 0;
    const part = place % 1;
    return from + (to - from) * part * part * (3 - 2 * part);
  };
}
