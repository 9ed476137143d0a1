import { logError } from './failures';

const FOLDER = '../../assets/sound';
const ADDRESSES = import.meta.glob<string>('../../assets/sound/*/*.opus', { eager: true, import: 'default' });

/** By its path under assets/sound, such as "music/hall". Null where there is none: a game can be played in silence. */
export async function loadRecording<T>(name: string, open: (file: ArrayBuffer) => T | Promise<T>): Promise<T | null> {
  const address = ADDRESSES[`${FOLDER}/${name}.opus`];
  if (!address) return null;
  try {
    return await open(await (await fetch(address)).arrayBuffer());
  } catch (error) {
    logError(error);
    return null;
  }
}
