import { Failure } from '../failure';
import type { Note } from './midi';
import type { Score, Voice } from './score';

/** The keys that each instrument in use can really play, by General MIDI program. */
const RANGES: Record<number, [lowest: number, highest: number]> = {
  0: [21, 108], // piano
  6: [29, 89], // harpsichord
  8: [60, 108], // celesta
  10: [60, 96], // music box
  11: [53, 89], // vibraphone
  12: [45, 96], // marimba
  24: [40, 83], // guitar
  32: [28, 60], // double bass
  40: [55, 96], // violin
  42: [36, 76], // cello
  44: [28, 96], // tremolo strings
  45: [28, 88], // pizzicato strings
  46: [24, 103], // harp
  47: [38, 57], // timpani
  48: [28, 96], // strings
  49: [28, 96], // slow strings
  56: [54, 82], // trumpet
  57: [40, 72], // trombone
  59: [54, 82], // muted trumpet
  60: [41, 77], // horn
  61: [40, 82], // brass section
  71: [50, 89], // clarinet
  73: [60, 96], // flute
  110: [55, 91], // fiddle
  116: [36, 60], // taiko
};

const INTERVALS: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '6': [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  m7b5: [0, 3, 6, 10],
  sus4: [0, 5, 7],
  '7sus4': [0, 5, 7, 10],
};

/** abc2midi starts each note a little late, and spreads the notes of a chord. */
const SLACK_BEATS = 0.1;

const pitchClass = (name: string): number =>
  'C D EF G A B'.indexOf(name.charAt(0)) + Number(name[1] === '#') - Number(name[1] === 'b');

function inChord(key: number, symbol: string): boolean {
  const [, root = '', quality = '', bass = root] = symbol.match(/^([A-G][#b]?)([^/]*)(?:\/(.+))?$/) ?? [];
  const intervals = INTERVALS[quality];
  if (!root || !intervals) throw new Failure(`The chord ${symbol} is not one that the proofreader knows.`);
  return [pitchClass(bass), ...intervals.map((step) => pitchClass(root) + step)].some(
    (tone) => (key - tone) % 12 === 0,
  );
}

function faultsOfVoice(voice: Voice, { bars, beatsPerBar }: Score): string[] {
  const faults: string[] = [];
  if (Math.abs(voice.beats - bars.length * beatsPerBar) > SLACK_BEATS) faults.push(`is not ${bars.length} bars long`);
  const range = voice.drums ? ([35, 87] as const) : RANGES[voice.program];
  if (!range) faults.push(`uses program ${voice.program}, whose range the proofreader does not know`);
  else if (voice.notes.some(({ key }) => key < range[0] || key > range[1])) faults.push('leaves its range');
  return faults.map((fault) => `${voice.name} ${fault}.`);
}

/** Notes outside the chord may pass on weak pulses, but no pulse may hold a minor second or ninth. */
function faultsOfBar(symbols: string[], bar: number, { voices, beatsPerBar, beatsPerPulse }: Score): string[] {
  const faults: string[] = [];
  for (let beat = 0; beat < beatsPerBar; beat += beatsPerPulse) {
    const now = bar * beatsPerBar + beat + SLACK_BEATS;
    const sounds = ({ start, length }: Note): boolean => start <= now && now < start + length;
    const sounding = voices.flatMap(({ name, notes, drums }) =>
      drums ? [] : notes.filter(sounds).map(({ key }) => ({ name, key })),
    );
    const symbol = symbols[Math.floor((beat / beatsPerBar) * symbols.length)] ?? '';
    const where = `Bar ${bar + 1}, beat ${beat + 1}`;
    for (const { name, key } of sounding) {
      if ((beat === 0 || beat === beatsPerBar / 2) && !inChord(key, symbol))
        faults.push(`${where}: ${name} is outside ${symbol}.`);
      const above = sounding.find((other) => other.key === key + 1 || other.key === key + 13);
      if (above) faults.push(`${where}: ${name} clashes with ${above.name}.`);
    }
  }
  return faults;
}

/** Throws on the slips that a listener would hear at once. */
export function proofread(score: Score): void {
  const faults = [
    ...score.voices.flatMap((voice) => faultsOfVoice(voice, score)),
    ...score.bars.flatMap((symbols, bar) => faultsOfBar(symbols, bar, score)),
  ];
  if (faults.length > 0) throw new Failure(`${score.name}.abc:\n${faults.join('\n')}`);
}
