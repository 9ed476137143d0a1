import { range } from '../core/lists';
import { decodeInto, type OpusTrack, SAMPLE_RATE } from './ogg-opus';

/** A looping file has this much of its own continuation at each end, which keeps the codec's edges off the seam. */
const MARGIN = SAMPLE_RATE / 2;
const STRETCH = SAMPLE_RATE;
/** While one stretch plays the others wait behind it, so the page can be held up for two seconds without a gap. */
const STRETCHES = 3;

type Start = (source: AudioBufferSourceNode, when: number, offset: number) => void;

/**
 * Plays a track round and round, with only a few seconds of it decoded at a time. Callers give times in seconds, by the
 * context's clock. Within, they are counted in samples, so that rounding never parts one stretch from the next.
 */
export class Stream {
  readonly #track: OpusTrack;
  readonly #output: AudioNode;
  readonly #start: Start;
  readonly #sources = new Set<AudioBufferSourceNode>();
  #beginsAt = 0;
  #placedUntil = 0;
  #endsAt = Infinity;

  constructor(track: OpusTrack, output: AudioNode, start: Start) {
    this.#track = track;
    this.#output = output;
    this.#start = start;
  }

  get #now(): number {
    return Math.round(this.#output.context.currentTime * SAMPLE_RATE);
  }

  /** Streams that begin together stay in step, however late either is decoded. Resolves when it has stopped. */
  async play(when: number): Promise<void> {
    this.#beginsAt = this.#placedUntil = Math.round(when * SAMPLE_RATE);
    await Promise.all(range(STRETCHES).map(() => this.#keepFilling()));
  }

  stop(when: number): void {
    this.#endsAt = Math.round(when * SAMPLE_RATE);
    for (const source of this.#sources) source.stop(when);
  }

  /** One buffer is used again and again, since spent ones would pile up until the next garbage collection. */
  async #keepFilling(): Promise<void> {
    const buffer = this.#output.context.createBuffer(this.#track.channels, STRETCH, SAMPLE_RATE);
    for (;;) {
      const from = Math.max(this.#placedUntil, this.#now);
      if (from >= this.#endsAt) return;
      this.#placedUntil = from + STRETCH;
      await this.#fill(buffer, from);
      await this.#sound(buffer, from);
    }
  }

  async #fill(buffer: AudioBuffer, from: number): Promise<void> {
    const period = this.#track.length - 2 * MARGIN;
    const place = (from - this.#beginsAt) % period;
    const seam = period - place;
    const part = (start: number, end: number): Float32Array[] =>
      range(buffer.numberOfChannels).map((channel) => buffer.getChannelData(channel).subarray(start, end));
    await decodeInto(part(0, seam), this.#track, MARGIN + place);
    if (seam < STRETCH) await decodeInto(part(seam, STRETCH), this.#track, MARGIN);
  }

  /** Resolves when it has been heard. A stretch that is late loses its start, and so keeps its place. */
  async #sound(buffer: AudioBuffer, from: number): Promise<void> {
    const start = Math.max(from, this.#now);
    if (start >= Math.min(from + STRETCH, this.#endsAt)) return;
    const source = new AudioBufferSourceNode(this.#output.context, { buffer });
    source.connect(this.#output);
    this.#start(source, start / SAMPLE_RATE, (start - from) / SAMPLE_RATE);
    if (this.#endsAt < from + STRETCH) source.stop(this.#endsAt / SAMPLE_RATE);
    this.#sources.add(source);
    await new Promise((resolve) => source.addEventListener('ended', resolve));
    this.#sources.delete(source);
  }
}
