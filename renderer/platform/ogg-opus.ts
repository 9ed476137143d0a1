/** Opus always decodes to this many samples a second. */
export const SAMPLE_RATE = 48_000;
/** `opusenc` makes every packet 20 ms long. */
const PACKET_SAMPLES = 960;
/** A decoder that starts in the middle needs this many packets to agree with one that started at the beginning. */
const RUN_UP_PACKETS = 15;

/** Places in an Ogg page (RFC 3533), and in Opus's first packet (RFC 7845). */
const PAGE = { position: 6, segments: 26, sizes: 27 };
const HEAD = { channels: 9, skipped: 10 };
/** A segment of this size is continued by the next. */
const FULL_SEGMENT = 255;

/** A recording that is still compressed, from which any stretch can be decoded. */
export interface OpusTrack {
  channels: number;
  /** In samples. */
  length: number;
  /** How many samples the encoder put before the recording's first. */
  skipped: number;
  /** The packets, end to end. */
  bytes: Uint8Array;
  /** Where each packet starts, and where the last one ends. */
  bounds: number[];
}

export function readTrack(file: ArrayBuffer): OpusTrack {
  const [view, bytes] = [new DataView(file), new Uint8Array(file)];
  const ends: number[] = [];
  let [read, kept, position] = [0, 0, 0];
  while (read < bytes.length) {
    position = Number(view.getBigInt64(read + PAGE.position, true));
    const sizes = bytes.slice(read + PAGE.sizes, read + PAGE.sizes + view.getUint8(read + PAGE.segments));
    read += PAGE.sizes + sizes.length;
    for (const size of sizes) {
      // Closing up over the pages' headers joins a packet that spans two pages.
      bytes.copyWithin(kept, read, read + size);
      read += size;
      kept += size;
      if (size < FULL_SEGMENT) ends.push(kept);
    }
  }
  const skipped = view.getUint16(HEAD.skipped, true);
  // The first two packets are headers.
  return { channels: view.getUint8(HEAD.channels), length: position - skipped, skipped, bytes, bounds: ends.slice(1) };
}

/** Fills each channel with the track's samples, from the one numbered `from`. */
export async function decodeInto(channels: Float32Array[], track: OpusTrack, from: number): Promise<void> {
  const start = track.skipped + from;
  const end = start + (channels[0]?.length ?? 0);
  const firstPacket = Math.max(0, Math.floor(start / PACKET_SAMPLES) - RUN_UP_PACKETS);
  let reached = firstPacket * PACKET_SAMPLES;
  const decoder = new AudioDecoder({
    output(decoded) {
      const first = Math.max(start, reached);
      const frameCount = Math.min(end, reached + decoded.numberOfFrames) - first;
      const part = { format: 'f32-planar', frameOffset: first - reached, frameCount } as const;
      if (frameCount > 0)
        for (const [planeIndex, channel] of channels.entries())
          decoded.copyTo(channel.subarray(first - start), { ...part, planeIndex });
      reached += decoded.numberOfFrames;
      decoded.close();
    },
    // The flush below rejects with it.
    error() {},
  });
  decoder.configure({ codec: 'opus', sampleRate: SAMPLE_RATE, numberOfChannels: track.channels });
  for (let packet = firstPacket; packet * PACKET_SAMPLES < end; packet++) {
    const data = track.bytes.subarray(track.bounds[packet], track.bounds[packet + 1]);
    const timestamp = (1e6 * packet * PACKET_SAMPLES) / SAMPLE_RATE;
    decoder.decode(new EncodedAudioChunk({ type: 'key', timestamp, data }));
  }
  await decoder.flush();
  decoder.close();
}
