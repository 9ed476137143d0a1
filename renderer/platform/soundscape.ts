import { useEffect } from 'react';
import type { Piece, Soundscape } from '../core/soundscape';
import { Channel } from './loops';
import { isSilenced } from './mixer';
import { Observable, useHeldAt } from './observable';
import { settings } from './settings';
import { loadEffects } from './sound';

const theme = new Observable<Piece | undefined>(undefined);
const modesTheme = new Observable<Piece | null>(null);
const place = new Observable<Soundscape>({});

/** The music of the hall, or of the game that is open. */
export function useTheme(piece: Piece): void {
  useEffect(() => {
    theme.value = piece;
  }, [piece]);
}

/** For a mode with music of its own, in place of its game's. */
export const useModesTheme = (piece: Piece | null): void => useHeldAt(modesTheme, piece);

/** For one screen at a time. It lasts for as long as that is shown. */
export function useSoundscape({ music, tension, ambience }: Soundscape): void {
  useEffect(() => {
    place.value = { music, tension, ambience };
    return () => {
      place.value = {};
    };
  }, [music, tension, ambience]);
}

/** Plays what the screens ask for, from now on. What could not be heard is not even loaded. */
export function playSoundscapes(): void {
  const musicChannel = new Channel('music', (piece) => [`music/${piece}`, `music/${piece}-tension`]);
  const ambienceChannel = new Channel('effects', (name) => [`ambience/${name}`]);
  const follow = (): void => {
    const { musicVolume, effectsVolume } = settings.value;
    const { music = modesTheme.value ?? theme.value, tension = 0, ambience } = place.value;
    musicChannel.play(isSilenced() || musicVolume === 0 ? undefined : music, [1, tension]);
    ambienceChannel.play(isSilenced() || effectsVolume === 0 ? undefined : ambience, [1]);
    if (!isSilenced()) loadEffects(theme.value === 'hall' ? ['press'] : undefined);
  };
  // One screen's leaving and the next one's coming are heard as a single change.
  for (const source of [theme, modesTheme, place, settings]) source.subscribe(() => queueMicrotask(follow));
  follow();
}
