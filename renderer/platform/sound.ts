import { settings } from './settings';

/** One voice of a sound effect. Times are in seconds and pitches in hertz. */
export interface Note {
  wave: OscillatorType | 'noise';
  pitch: number;
  glideTo?: number;
  length: number;
  delay?: number;
  gain?: number;
}

export type Sound = Note[];

const QUIET_MS = 3000;

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

function wake(): NonNullable<typeof audio> {
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    audio = { context, noise };
  }
  void audio.context.resume();
  // A running context keeps the processor busy even in silence.
  clearTimeout(rest);
  rest = setTimeout(() => void audio?.context.suspend(), QUIET_MS);
  return audio;
}

export function playSound(sound: Sound): void {
  const { volume, muted } = settings.value;
  if (muted || volume === 0 || sound.length === 0) return;
  const { context, noise } = wake();

  for (const { wave, pitch, glideTo = pitch, length, delay = 0, gain = 0.3 } of sound) {
    const start = context.currentTime + delay;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
    const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
    frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glideTo, start + length);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * (volume / 100) ** 2, start + 0.005)
      .exponentialRampToValueAtTime(0.00001, start + length);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

function melody(pitches: number[], beat: number, wave: OscillatorType = 'triangle'): Sound {
  return pitches.map((pitch, index) => ({ wave, pitch, length: beat * 5, delay: index * beat }));
}

export function delayed(sound: Sound, by: number): Sound {
  return sound.map((note) => ({ ...note, delay: by + (note.delay ?? 0) }));
}

/** Sounds that every game shares. */
export const SOUNDS = {
  press: [{ wave: 'triangle', pitch: 520, glideTo: 700, length: 0.12, gain: 0.2 }],
  refuse: [{ wave: 'square', pitch: 150, glideTo: 110, length: 0.2, gain: 0.1 }],
  hit: [
    { wave: 'noise', pitch: 900, glideTo: 200, length: 0.3, gain: 0.8 },
    { wave: 'sine', pitch: 150, glideTo: 50, length: 0.35, gain: 0.6 },
  ],
  swish: [{ wave: 'noise', pitch: 900, glideTo: 3600, length: 0.3, gain: 0.5 }],
  dice: [0, 0.06, 0.14, 0.24].map((delay) => ({
    wave: 'noise',
    pitch: 2600 - delay * 3000,
    length: 0.08,
    delay,
    gain: 0.7,
  })),
  chime: melody([659, 880, 1175], 0.07, 'sine'),
  win: melody([523, 659, 784, 1047, 784, 1047], 0.11),
  lose: melody([392, 349, 311, 233], 0.17),
} satisfies Record<string, Sound>;
