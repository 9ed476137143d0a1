import { isSilenced, mixer } from './mixer';
import { loadRecording } from './recordings';

/** A looping file has this much of its own continuation at each end, which keeps the codec's edges off the seam. */
const MARGIN_SECONDS = 0.5;
/** A fade is all but over after five of these. */
const FADE_SECONDS = 0.35;

interface Voice {
  source: AudioBufferSourceNode;
  fader: GainNode;
}

/** Recordings of one length, which go round in step with one another. */
class Loop {
  readonly name: string;
  #voices: Voice[] = [];
  #levels: number[] = [];
  #isOver = false;

  constructor(name: string, layers: string[], bus: GainNode) {
    this.name = name;
    void Promise.all(layers.map(loadRecording)).then((buffers) => this.#isOver || this.#begin(buffers, bus));
  }

  #begin(buffers: (AudioBuffer | null)[], bus: GainNode): void {
    const { context } = mixer();
    // A moment ahead, so that every layer starts on the same sample.
    const when = context.currentTime + 0.05;
    for (const buffer of buffers) {
      if (!buffer) break;
      const ends = { loopStart: MARGIN_SECONDS, loopEnd: buffer.duration - MARGIN_SECONDS };
      const source = new AudioBufferSourceNode(context, { buffer, loop: true, ...ends });
      const fader = new GainNode(context, { gain: 0 });
      source.connect(fader).connect(bus);
      mixer().start(source, when, MARGIN_SECONDS);
      this.#voices.push({ source, fader });
    }
    this.fadeTo(this.#levels);
  }

  fadeTo(levels: number[]): void {
    this.#levels = levels;
    for (const [layer, { fader }] of this.#voices.entries())
      fader.gain.setTargetAtTime(levels[layer] ?? 0, fader.context.currentTime, FADE_SECONDS);
  }

  end(): void {
    this.#isOver = true;
    this.fadeTo([]);
    const fading = isSilenced() ? 0 : 5 * FADE_SECONDS;
    for (const { source } of this.#voices) source.stop(source.context.currentTime + fading);
  }
}

/** Plays one loop at a time, and cross-fades from each to the next. */
export class Channel {
  readonly #bus: 'music' | 'effects';
  readonly #layersOf: (name: string) => string[];
  #loop: Loop | null = null;

  constructor(bus: 'music' | 'effects', layersOf: (name: string) => string[]) {
    this.#bus = bus;
    this.#layersOf = layersOf;
  }

  /** `levels` has one for each layer. A loop that is already playing keeps its place. */
  play(name: string | undefined, levels: number[]): void {
    if (name !== this.#loop?.name) {
      this.#loop?.end();
      this.#loop = name ? new Loop(name, this.#layersOf(name), mixer()[this.#bus]) : null;
    }
    this.#loop?.fadeTo(levels);
  }
}
