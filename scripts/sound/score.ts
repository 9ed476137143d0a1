import { readFileSync } from 'node:fs';
import path from 'node:path';
import { at } from '../../renderer/core/lists';
import { Failure } from '../failure';
import { readMidi, type Track } from './midi';
import { runProgram } from './programs';

const ROLES = ['tune', 'harmony', 'bass', 'drums', 'tension'] as const;

export interface Voice extends Track {
  name: string;
  role: (typeof ROLES)[number];
  /** Its loudness while it plays, in LU against the other voices. */
  level: number;
  /** From -100, the left, to 100. */
  pan: number;
}

/** A beat is a quarter note, whatever the metre. */
export interface Score {
  name: string;
  voices: Voice[];
  /** Each bar's chord symbols, which share it equally. */
  bars: string[][];
  beatsPerBar: number;
  beatsPerPulse: number;
  secondsPerBeat: number;
  swing: boolean;
}

/** The first voice holds only chord symbols. Each later one has a line such as `% mix tune level=-1 pan=20`. */
export function readScore(scratch: string, file: string): Score {
  const name = path.basename(file, '.abc');
  const midi = path.join(scratch, 'score.mid');
  // abc2midi finds bars of the wrong length and voices of unequal length, but only says so and carries on.
  const complaints = runProgram('abc2midi', [file, '-o', midi]).match(/^(Warning|Error).*/gm);
  if (complaints) throw new Failure(`${name}.abc:\n${complaints.join('\n')}`);
  const { tracks, secondsPerBeat } = readMidi(readFileSync(midi));

  const [header = '', chords = '', ...parts] = readFileSync(file, 'utf8').split(/^V:.*?name=/m);
  const [, count, unit] = header.match(/^M:(\d+)\/(\d+)/m) ?? [];
  const voices = parts.map((part, index): Voice => {
    const voiceName = part.split('"')[1] ?? '';
    const [, typedRole, level, pan = 0] = part.match(/^% mix (\w+) level=(-?[\d.]+)(?: pan=(-?\d+))?/m) ?? [];
    const role = ROLES.find((known) => known === typedRole);
    if (!role) throw new Failure(`${name}.abc: ${voiceName} needs a line such as "% mix tune level=0 pan=0".`);
    // The tempo and the chord symbols take the first tracks, so count from the last.
    return {
      ...at(tracks, tracks.length - parts.length + index),
      name: voiceName,
      role,
      level: Number(level),
      pan: Number(pan),
    };
  });
  return {
    name,
    voices,
    bars: chords
      .split('|')
      .map((bar) => [...bar.matchAll(/"([^"\s]+)"x/g)].map(([, symbol = '']) => symbol))
      .filter((symbols) => symbols.length > 0),
    beatsPerBar: (4 * Number(count)) / Number(unit),
    beatsPerPulse: unit === '8' ? 1.5 : 1,
    secondsPerBeat,
    swing: /^% swing/m.test(header),
  };
}
