import { logError } from './failures';
import { mixer } from './mixer';

const FOLDER = '../../assets/sound';
const ADDRESSES = import.meta.glob<string>('../../assets/sound/*/*.opus', { eager: true, import: 'default' });

const underWay = new Map<string, Promise<AudioBuffer | null>>();
/** Held weakly, since a layer of music takes 18 MB: one that has stopped is used again until it is collected. */
const decoded = new Map<string, WeakRef<AudioBuffer>>();

async function decode(name: string, address: string): Promise<AudioBuffer | null> {
  try {
    const buffer = await mixer().context.decodeAudioData(await (await fetch(address)).arrayBuffer());
    decoded.set(name, new WeakRef(buffer));
    return buffer;
  } catch (error) {
    logError(error);
    return null;
  }
}

/** By its path under assets/sound, such as "music/hall". Null where there is none: a game can be played in silence. */
export async function loadRecording(name: string): Promise<AudioBuffer | null> {
  const address = ADDRESSES[`${FOLDER}/${name}.opus`];
  if (!address) return null;
  const known = decoded.get(name)?.deref() ?? underWay.get(name);
  if (known) return known;
  const decoding = decode(name, address).finally(() => underWay.delete(name));
  underWay.set(name, decoding);
  return decoding;
}
