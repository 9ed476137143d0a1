import { isAudible, mixer } from './mixer';
import { loadRecording } from './recordings';

/** How far out of tune each effect may be played, in cents, so that no two are quite alike. Tunes stray least. */
// biome-ignore format: a table.
const STRAYS = {
  press: 60, refuse: 40, step: 90, tick: 0, pop: 30, bell: 10, bang: 200, 'wind-down': 100, swish: 250,
  hit: 200, clang: 120, dice: 200, footsteps: 200, alert: 10, chime: 12, win: 5, lose: 5, trophy: 5,
};
/** And how much softer, as a share of its level. */
const SOFTER_BY = 0.2;

type Effect = keyof typeof STRAYS;
const EFFECTS = Object.keys(STRAYS) as Effect[];

interface Cue {
  effect: Effect;
  /** In seconds. */
  delay?: number;
  semitones?: number;
}

export type Sound = Cue[];

export const SOUNDS = Object.fromEntries(EFFECTS.map((effect) => [effect, [{ effect }]])) as Record<Effect, Sound>;

export function delayed(sound: Sound, by: number): Sound {
  return sound.map((cue) => ({ ...cue, delay: by + (cue.delay ?? 0) }));
}

const loaded = new Map<Effect, Promise<AudioBuffer | null>>();

function recordingOf(effect: Effect): Promise<AudioBuffer | null> {
  const recording =
    loaded.get(effect) ?? loadRecording(`effects/${effect}`, (file) => mixer().context.decodeAudioData(file));
  loaded.set(effect, recording);
  return recording;
}

/** Otherwise each is a little late the first time. */
export function loadEffects(effects = EFFECTS): void {
  for (const effect of effects) void recordingOf(effect);
}

async function play({ effect, delay = 0, semitones = 0 }: Cue): Promise<void> {
  const buffer = await recordingOf(effect);
  const { context, effects } = mixer();
  const detune = 100 * semitones + STRAYS[effect] * (2 * Math.random() - 1);
  const source = new AudioBufferSourceNode(context, { buffer, detune });
  source.connect(new GainNode(context, { gain: 1 - SOFTER_BY * Math.random() })).connect(effects);
  if (buffer) mixer().start(source, context.currentTime + delay);
}

export function playSound(sound: Sound): void {
  if (isAudible()) for (const cue of sound) void play(cue);
}
