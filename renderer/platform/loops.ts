import { logError } from './failures';
import { isSilenced, mixer } from './mixer';
import { type OpusTrack, readTrack } from './ogg-opus';
import { loadRecording } from './recordings';
import { Stream } from './stream';

/** A fade is all but over after five of these. */
const FADE_SECONDS = 0.35;
/** Time to decode the first stretch of every layer. */
const LEAD_SECONDS = 0.1;

interface Voice {
  stream: Stream;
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
    const loading = layers.map((layer) => loadRecording(layer, readTrack));
    void Promise.all(loading).then((tracks) => this.#isOver || this.#begin(tracks, bus));
  }

  #begin(tracks: (OpusTrack | null)[], bus: GainNode): void {
    const { context } = mixer();
    const when = context.currentTime + LEAD_SECONDS;
    for (const track of tracks) {
      if (!track) break;
      const fader = new GainNode(context, { gain: 0 });
      fader.connect(bus);
      const stream = new Stream(track, fader, (source, ...times) => mixer().start(source, ...times));
      void stream
        .play(when)
        .catch(logError)
        .finally(() => fader.disconnect());
      this.#voices.push({ stream, fader });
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
    for (const { stream, fader } of this.#voices) stream.stop(fader.context.currentTime + fading);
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
