import { Random } from '../../renderer/core/random';
import { filtered, round } from './filters';
import { loudness } from './meter';
import type { Note } from './midi';
import { sampled } from './sampler';
import type { Score, Voice } from './score';
import { addRound, amplified, mixed, mono, type Sound, samplesIn, silence } from './signal';

const TAIL_SECONDS = 5;
const REVERB: Record<Voice['role'], number> = { tune: 70, harmony: 80, bass: 30, drums: 45, tension: 30 };

/** Where the second of two swung quavers falls in its beat. */
const SWING = 0.65;

interface Piece {
  music: Sound;
  tension: Sound | null;
  /** How far the tune stands above all its accompaniment together, in LU, in the four bars where that is least. */
  tuneLead: number;
}

function performed(voice: Voice, { swing, secondsPerBeat }: Score, random: Random): Note[] {
  const secondsAt = (beat: number): number => {
    const part = beat % 1;
    const swung = part < 0.5 ? 2 * part * SWING : 1 - 2 * (1 - part) * (1 - SWING);
    return (swing ? Math.floor(beat) + swung : beat) * secondsPerBeat;
  };
  const middle = voice.notes.reduce((sum, { key }) => sum + key, 0) / voice.notes.length;
  return voice.notes.map(({ start, length, key, velocity }) => ({
    start: secondsAt(start),
    length: secondsAt(start + length) - secondsAt(start),
    key,
    // A player leans into a tune as it climbs, and never strikes two notes alike.
    velocity: Math.min(
      127,
      velocity + random.between(-3, 3) + (voice.role === 'tune' ? Math.round((key - middle) / 2) : 0),
    ),
  }));
}

/** Each voice is played alone and brought to its stated level, because the soundfont's instruments differ widely. */
function stemOf(scratch: string, voice: Voice, score: Score, seconds: number, random: Random): Sound {
  const played = sampled(scratch, voice, performed(voice, score, random), seconds + TAIL_SECONDS, REVERB[voice.role]);
  const angle = (Math.PI / 4) * (1 + voice.pan / 100);
  const gains = [Math.cos(angle), Math.sin(angle)];
  const looped = played.map((signal, channel) => addRound(silence(seconds), signal, 0, gains[channel]));
  const stem = voice.role === 'tension' ? mono(looped) : looped;
  return amplified(stem, -26 + voice.level - loudness(stem));
}

export function renderPiece(scratch: string, score: Score): Piece {
  const barSeconds = score.beatsPerBar * score.secondsPerBeat;
  const seconds = Math.round(score.bars.length * barSeconds * 1000) / 1000;
  const busOf = (...roles: Voice['role'][]): Sound =>
    mixed(
      score.voices.flatMap((voice, seed) =>
        roles.includes(voice.role) ? [stemOf(scratch, voice, score, seconds, Random.fromSeed(seed))] : [],
      ),
    );
  const tune = busOf('tune');
  const accompaniment = busOf('harmony', 'bass', 'drums');
  const tension = busOf('tension');

  const leads = Array.from({ length: score.bars.length / 4 }, (_, phrase) => {
    const [from, to] = [phrase, phrase + 1].map((edge) => samplesIn(edge * 4 * barSeconds));
    const during = (sound: Sound): number => loudness(sound.map((signal) => signal.subarray(from, to)));
    return during(tune) - during(accompaniment);
  });
  return {
    music: withoutRumble(mixed([tune, accompaniment])),
    tension: tension.length > 0 ? withoutRumble(tension) : null,
    tuneLead: Math.min(...leads),
  };
}

/** What lies below the lowest bass note only uses up headroom. */
function withoutRumble(sound: Sound): Sound {
  return sound.map((signal) => round(signal, (twice) => filtered(twice, 'high', 40)));
}
