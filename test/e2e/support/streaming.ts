import { readTrack, SAMPLE_RATE } from '../../../renderer/platform/ogg-opus';
import { Stream } from '../../../renderer/platform/stream';

const MARGIN = SAMPLE_RATE / 2;
/** In seconds. The decoder is held up between these, and what it had decoded before runs out at 7. */
const STALL = { from: 4.4, until: 8.5 };

/** Runs in the page. Renders a stream faster than life, pausing twice a second until its buffers are full. */
async function rendered(track, length) {
  const context = new OfflineAudioContext(track.channels, length, SAMPLE_RATE);
  const isStalled = () => context.currentTime >= STALL.from && context.currentTime < STALL.until;
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  const { flush } = AudioDecoder.prototype;
  AudioDecoder.prototype.flush = async function () {
    while (isStalled()) await tick();
    return flush.call(this);
  };

  let waiting = 0;
  const stream = new Stream(track, context.destination, (source, when, offset) => {
    source.start(when, offset);
    waiting++;
    source.addEventListener('ended', () => waiting--);
  });
  const filled = async () => {
    do await tick();
    while (waiting < 3 && !isStalled());
  };
  for (let seconds = 0.5; seconds < length / SAMPLE_RATE - 0.5; seconds += 0.5)
    void context.suspend(seconds).then(async () => {
      await filled();
      await context.resume();
    });

  void stream.play(0);
  await filled();
  const sound = await context.startRendering();
  stream.stop(0);
  AudioDecoder.prototype.flush = flush;
  return sound;
}

/** Streams a loop once round and a little more, and holds each sample against the file decoded whole. */
export async function compared(bytes) {
  const whole = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
  const period = whole.length - 2 * MARGIN;
  const heard = await rendered(readTrack(bytes.buffer), period + 3 * SAMPLE_RATE);
  let [silent, largestError] = [0, 0];
  for (let channel = 0; channel < whole.numberOfChannels; channel++) {
    const wanted = whole.getChannelData(channel);
    for (const [index, sample] of heard.getChannelData(channel).entries()) {
      if (sample === 0 && index >= STALL.from * SAMPLE_RATE && index < (STALL.until + 0.01) * SAMPLE_RATE) silent++;
      else largestError = Math.max(largestError, Math.abs(sample - wanted[MARGIN + (index % period)]));
    }
  }
  return { seconds: period / SAMPLE_RATE, silentSeconds: silent / whole.numberOfChannels / SAMPLE_RATE, largestError };
}
