/** Times are in beats in a score, and in seconds once they are to be played. */
export interface Note {
  start: number;
  length: number;
  key: number;
  velocity: number;
}

export interface Instrument {
  /** General MIDI's number, counted from 0. For drums it chooses the kit. */
  program: number;
  drums?: boolean;
}

export interface Track extends Instrument {
  notes: Note[];
  beats: number;
}

/** Reads as much of the format as abc2midi writes: it never uses running status or system-exclusive messages. */
export function readMidi(bytes: Buffer): { tracks: Track[]; secondsPerBeat: number } {
  const ticksPerBeat = bytes.readUInt16BE(12);
  const tracks: Track[] = [];
  let secondsPerBeat = 0.5;
  let place = 14;
  const next = (): number => bytes.readUInt8(place++);
  const quantity = (high = 0): number => {
    const byte = next();
    return byte < 128 ? high + byte : quantity((high + byte - 128) * 128);
  };

  while (place < bytes.length) {
    const end = place + 8 + bytes.readUInt32BE(place + 4);
    const track: Track = { program: 0, notes: [], beats: 0 };
    let ticks = 0;
    for (place += 8; place < end; ) {
      ticks += quantity();
      track.beats = ticks / ticksPerBeat;
      const status = next();
      const key = next();
      if (status === 0xff) {
        const length = quantity();
        if (key === 0x51) secondsPerBeat = bytes.readUIntBE(place, 3) / 1e6;
        place += length;
      } else if (status >> 4 === 0xc) track.program = key;
      else {
        const velocity = next();
        if (status >> 4 === 9) {
          track.notes.push({ start: track.beats, length: 0, key, velocity });
          track.drums = status === 0x99;
        } else if (status >> 4 === 8) {
          const note = track.notes.findLast((held) => held.key === key && held.length === 0);
          if (note) note.length = track.beats - note.start;
        }
      }
    }
    tracks.push(track);
  }
  return { tracks, secondsPerBeat };
}

/** One instrument's notes as a file that lasts `seconds`, with a tick to each millisecond. */
export function writeMidi(instrument: Instrument, notes: Note[], seconds: number, reverb: number): Buffer {
  const channel = instrument.drums ? 9 : 0;
  const events: [seconds: number, ...bytes: number[]][] = [
    [0, 0xc0 + channel, instrument.program],
    [0, 0xb0 + channel, 91, reverb],
    // Releases are listed first, so that one never silences a repeat of its key in the same millisecond.
    ...notes.map(({ start, length, key }): [number, ...number[]] => [start + length, 0x80 + channel, key, 0]),
    ...notes.map(({ start, key, velocity }): [number, ...number[]] => [start, 0x90 + channel, key, velocity]),
    [seconds, 0xff, 0x2f, 0],
  ];
  const timed = events.map(([time, ...bytes]) => ({ tick: Math.round(time * 1000), bytes }));
  timed.sort((one, other) => one.tick - other.tick);
  const body = timed.flatMap(({ tick, bytes }, index) => {
    const wait = tick - (timed[index - 1]?.tick ?? 0);
    return [128 | (wait >> 14), 128 | ((wait >> 7) & 127), wait & 127, ...bytes];
  });
  const header = Buffer.from('MThd\0\0\0\x06\0\0\0\x01\x01\xf4MTrk\0\0\0\0', 'latin1');
  header.writeUInt32BE(body.length, 18);
  return Buffer.concat([header, Buffer.from(body)]);
}
