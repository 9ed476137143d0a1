import type { Random } from '../../renderer/core/random';
import { filtered, reverberant, round } from './filters';
import { energy } from './meter';
import { addRound, gainOf, type Signal, shaped, silence } from './signal';
import { burst, drift, knock, noise, struck, swelled, TURN, tone, within } from './synth';

// These are synthesised because the soundfont has no effects bank, and its few noises are short, audible loops.

const SECONDS = 18;

/** Mixes loops, each at a mean power given in decibels. */
function layers(...parts: [decibels: number, loop: Signal][]): Signal {
  return parts.reduce<Signal>(
    (sum, [decibels, loop]) =>
      addRound(sum, loop, 0, (0.01 * gainOf(decibels)) / Math.sqrt(energy(loop) / loop.length)),
    silence(SECONDS),
  );
}

const hiss = (random: Random, low: number, high: number): Signal =>
  round(noise(random, SECONDS), (twice) => filtered(filtered(twice, 'high', low), 'low', high));

const room = (loop: Signal, decay: number, wet: number): Signal =>
  round(loop, (twice) => reverberant(twice, decay, wet));

/** `count` events, evenly spaced but each up to `looseness` of a space late, and up to `spread` decibels quieter. */
function events(
  random: Random,
  count: number,
  looseness: number,
  spread: number,
  make: (index: number) => Signal,
): Signal {
  const loop = silence(SECONDS);
  const first = within(random, 0, SECONDS);
  for (let index = 0; index < count; index++) {
    const time = first + ((index + within(random, 0, looseness)) * SECONDS) / count;
    addRound(loop, make(index), time, gainOf(-spread * Math.sqrt(within(random, 0, 1))));
  }
  return loop;
}

/** A drop is heard as the bubble that it leaves, whose pitch rises as it nears the surface. */
const bubble = (hertz: number, seconds: number): Signal =>
  struck(tone(seconds, (time) => hertz * (1 + (1.2 * time) / seconds)));

function clock(random: Random, ticks: number, hertz: number): Signal {
  return events(random, ticks, 0.01, 2, (index) => {
    const partials = [1, 1.73, 2.91, 4.37].map((ratio) => ratio * hertz * (index % 2 ? 0.84 : 1));
    // An escapement lets go, then lands.
    return addRound(knock(random, 0.08, partials), knock(random, 0.03, partials.slice(1)), 0.014, 0.5);
  });
}

function cricket(random: Random, chirps: number, hertz: number): Signal {
  const chirp = shaped(
    tone(0.12, (time) => hertz - 600 * time),
    (time) => Math.max(0, Math.sin((TURN * time) / 0.03)),
  );
  const mood = drift(random, SECONDS, 7);
  return shaped(
    events(random, chirps, 0.12, 3, () => swelled(chirp)),
    (time) => 0.2 + mood(time),
  );
}

function frog(random: Random, calls: number, hertz: number, pulsesPerSecond: number): Signal {
  return events(random, calls, 0.9, 7, () => {
    const call = silence(0.7);
    for (const start of [0, 0.3].slice(0, random.between(1, 2))) {
      const croak = silence(0.24);
      for (let time = 0; time < 0.2; time += within(random, 0.95, 1.05) / pulsesPerSecond)
        addRound(croak, knock(random, 0.03, [hertz * (1 + time), hertz * 2.4]), time);
      addRound(call, swelled(croak), start);
    }
    return call;
  });
}

/** The first two formants of six vowels. */
const VOWELS = [
  [730, 1090],
  [530, 1840],
  [390, 1990],
  [570, 840],
  [440, 1020],
  [660, 1720],
] as const;

function phrase(random: Random): Signal {
  const pitch = random.pick([100, 115, 130, 190, 215]) * within(random, 0.92, 1.08);
  const result = silence(2);
  for (let start = 0; start < 1.6; start += within(random, 0.14, 0.28)) {
    const from = pitch * within(random, 0.88, 1.2) * (1 - start / 12);
    const slide = within(random, -0.9, 0.5);
    const seconds = within(random, 0.12, 0.26);
    const buzz = tone(
      seconds,
      (time) => from * (1 + slide * time),
      (cycles) => (cycles % 1) - 0.5,
    );
    addRound(buzz, noise(random, seconds), 0, 0.25);
    for (const formant of random.pick(VOWELS))
      addRound(result, swelled(filtered(buzz, 'band', formant, 5)), start, within(random, 0.4, 1));
  }
  return result;
}

export const AMBIENCES: Record<string, (random: Random) => Signal> = {
  clocks: (random) => {
    const ticking = layers(
      [0, clock(random, 18, 520)],
      [-4, clock(random, 26, 900)],
      [-7, clock(random, 44, 1400)],
      [-13, clock(random, 74, 2100)],
    );
    return layers([0, room(ticking, 0.8, 0.6)], [-16, hiss(random, 60, 300)]);
  },

  wind: (random) => {
    const gust = drift(random, SECONDS, 7);
    const flutter = drift(random, SECONDS, 41);
    const force = (time: number): number => 0.25 + 0.6 * gust(time) + 0.15 * flutter(time);
    const howl = (hertz: number, q: number): Signal =>
      shaped(
        round(hiss(random, 80, 2000), (twice) => filtered(twice, 'band', (time) => hertz * (0.5 + force(time)), q)),
        force,
      );
    return layers([0, howl(380, 1.5)], [-5, howl(560, 14)], [-13, howl(930, 20)], [-6, hiss(random, 50, 180)]);
  },

  rain: (random) => {
    const shower = drift(random, SECONDS, 9);
    const patter = events(random, 2600, 8, 26, () =>
      burst(random, within(random, 0.008, 0.03), within(random, 900, 5500), 2),
    );
    const gutter = events(random, 70, 3, 14, () => bubble(within(random, 900, 2400), 0.04));
    return layers(
      [0, shaped(hiss(random, 600, 5000), (time) => 0.75 + 0.25 * shower(time))],
      [-1, room(patter, 0.4, 0.4)],
      [-16, gutter],
      [-7, hiss(random, 90, 500)],
    );
  },

  sea: (random) => {
    const wave = (): Signal => {
      const crest = within(random, 2, 3);
      const height = (time: number): number => (time < crest ? (time / crest) ** 2 : Math.exp((crest - time) / 2));
      const water = shaped(
        filtered(noise(random, 9), 'low', (time) => 300 + 1500 * height(time)),
        height,
      );
      const foam = swelled(filtered(noise(random, 5), 'band', (time) => 2200 + 400 * time));
      return swelled(addRound(water, foam, crest, 0.08));
    };
    const lapping = events(random, 160, 6, 16, () => bubble(within(random, 300, 900), 0.07));
    return layers([0, events(random, 3, 0.25, 4, wave)], [-7, hiss(random, 50, 350)], [-24, room(lapping, 0.6, 1)]);
  },

  drips: (random) => {
    const leak = (count: number, hertz: number): Signal =>
      events(random, count, 0.5, 6, () =>
        addRound(bubble(hertz * within(random, 0.88, 1.12), 0.11), burst(random, 0.008, 3500), 0, 0.6),
      );
    const drops = layers([0, leak(7, 950)], [-4, leak(11, 1500)], [-6, leak(4, 620)]);
    return layers([0, room(drops, 2.2, 0.9)], [-10, hiss(random, 50, 200)]);
  },

  fire: (random) => {
    const flicker = drift(random, SECONDS, 97);
    const flare = drift(random, SECONDS, 23);
    const crackle = events(random, 620, 12, 24, () =>
      burst(random, within(random, 0.003, 0.014), within(random, 1500, 6500), 1.2),
    );
    const snaps = events(random, 24, 2, 9, () => burst(random, 0.05, within(random, 700, 2200), 2.5));
    return layers(
      [0, shaped(hiss(random, 60, 280), (time) => 0.5 + 0.5 * flicker(time))],
      [
        -6,
        room(
          shaped(crackle, (time) => 0.3 + flare(time)),
          0.3,
          0.4,
        ),
      ],
      [-13, room(snaps, 0.4, 0.5)],
      [-15, shaped(hiss(random, 1200, 5000), (time) => 0.3 + flare(time))],
    );
  },

  engines: (random) => {
    const stroke = (index: number): Signal =>
      addRound(burst(random, 0.6, 140, 2), struck(tone(0.5, () => (index % 3 ? 73 : 62))), 0, index % 3 ? 0.08 : 0.14);
    const steam = events(random, 21, 0.02, 3, () => swelled(filtered(noise(random, 0.4), 'band', 2000)));
    const rods = events(random, 42, 0.03, 6, (index) => knock(random, 0.14, [index % 2 ? 310 : 370, 820, 1310]));
    const works = layers([0, events(random, 63, 0.02, 2, stroke)], [-17, steam], [-13, rods]);
    return layers([0, room(works, 1.1, 0.6)], [-4, hiss(random, 45, 220)]);
  },

  crowd: (random) => {
    const talk = round(
      events(random, 220, 3, 10, () => phrase(random)),
      (twice) => filtered(twice, 'low', 1500),
    );
    return layers([0, room(talk, 1.6, 1.6)], [-14, hiss(random, 120, 900)]);
  },

  night: (random) => {
    const crickets = layers(
      [0, cricket(random, 37, 4300)],
      [-4, cricket(random, 47, 4750)],
      [-6, cricket(random, 29, 3800)],
    );
    const far = round(noise(random, SECONDS), (twice) => filtered(filtered(twice, 'band', 4100, 12), 'band', 4100, 12));
    const breeze = drift(random, SECONDS, 5);
    return layers(
      [0, room(crickets, 0.6, 0.5)],
      [-9, shaped(far, (time) => 1 + 0.7 * Math.sin(TURN * 31 * time))],
      [1, shaped(hiss(random, 80, 550), (time) => 0.5 + breeze(time))],
    );
  },

  marsh: (random) => {
    const life = layers(
      [0, frog(random, 7, 310, 42)],
      [-3, frog(random, 11, 620, 65)],
      [-8, frog(random, 15, 1150, 33)],
      [-9, events(random, 22, 4, 10, () => bubble(within(random, 200, 520), 0.13))],
      [-15, cricket(random, 41, 4500)],
    );
    const reeds = drift(random, SECONDS, 8);
    return layers(
      [0, room(life, 1.1, 0.7)],
      [-8, hiss(random, 70, 400)],
      [-18, shaped(hiss(random, 1500, 4500), (time) => 0.2 + reeds(time))],
    );
  },
};
