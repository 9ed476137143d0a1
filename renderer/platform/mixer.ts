import { SAMPLE_RATE } from './ogg-opus';
import { settings } from './settings';
import { isInView } from './visibility';

/** Short enough to feel instant, and long enough not to click. */
const SLIDE_SECONDS = 0.02;

/** Waking the audio device takes a moment, so it is kept awake between one press and the next. */
const LINGER_MS = 3000;

/** A slider's 50 sounds about half as loud as its 100. */
const gainAt = (percent: number): number => (percent / 100) ** 2;

/** The one way to the speakers: two buses, a limiter, and the volume. */
class Mixer {
  /** At the recordings' own rate, so that the stretches of a stream meet sample to sample. */
  readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  readonly music = new GainNode(this.context, { gain: 0 });
  readonly effects = new GainNode(this.context, { gain: 0 });
  readonly #volume = new GainNode(this.context, { gain: 0 });
  readonly #playing = new Set<AudioBufferSourceNode>();

  constructor() {
    const limiter = new DynamicsCompressorNode(this.context, { threshold: -9, knee: 0, ratio: 20, attack: 0.001 });
    for (const bus of [this.music, this.effects]) bus.connect(limiter);
    limiter.connect(this.#volume).connect(this.context.destination);
    settings.subscribe(this.#adjust);
    isInView.subscribe(this.#adjust);
    this.#adjust();
  }

  /** Times are in seconds, by the context's clock. */
  start(source: AudioBufferSourceNode, when: number, offset = 0): void {
    const letGo = (): void => {
      this.#playing.delete(source);
      this.#adjust();
    };
    source.addEventListener('ended', () => setTimeout(letGo, LINGER_MS));
    source.start(when, offset);
    this.#playing.add(source);
    this.#adjust();
  }

  readonly #adjust = (): void => {
    const { volume, musicVolume, effectsVolume } = settings.value;
    const slide = ({ gain }: GainNode, percent: number): unknown =>
      gain.setTargetAtTime(gainAt(percent), this.context.currentTime, SLIDE_SECONDS);
    slide(this.music, musicVolume);
    slide(this.effects, effectsVolume);
    slide(this.#volume, volume);
    // Otherwise they would wait in the suspended context, and be heard when the sound comes back.
    if (isSilenced()) for (const source of this.#playing) source.stop();
    // A running context keeps the processor busy even in silence. A suspended one holds its place in the music.
    void (isAudible() && this.#playing.size > 0 ? this.context.resume() : this.context.suspend());
  };
}

let made: Mixer | undefined;

/** Made at the first sound, since opening the audio device would hold up a launch. */
export function mixer(): Mixer {
  made ??= new Mixer();
  return made;
}

export const isSilenced = (): boolean => settings.value.muted || settings.value.volume === 0;
export const isAudible = (): boolean => !isSilenced() && isInView.value;
