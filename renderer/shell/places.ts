import type { Day } from '../core/days';
import type { Game } from '../ui/game';
import { GAMES } from './games';

/** What fills the window. A game with a day is at that day's challenge. With no entrance, it is entered by its door. */
export type Place =
  | { name: 'hall' | 'records'; game?: undefined }
  | { name: 'calendar'; game?: undefined; day?: Day }
  | { name: 'game'; game: Game; day?: Day; entrance?: string };

export const HALL: Place = { name: 'hall' };

/** Those whose records can be seen or changed there. */
export function gamesAt(place: Place): Game[] {
  if (place.name === 'hall') return [];
  return place.name === 'game' && place.day === undefined ? [place.game] : GAMES;
}

/** The open game is kept in the address, so that a page that has died comes back in the same one. */
export function addressOf(place: Place): string {
  if (place.name !== 'game') return '#';
  return place.day === undefined ? `#${place.game.id}` : `#${place.game.id}/${place.day}`;
}

export function placeAt(address: string): Place {
  const [id, day = ''] = address.slice(1).split('/');
  const game = GAMES.find((each) => each.id === id);
  return game ? { name: 'game', game, ...(/^-?\d+$/.test(day) && { day: Number(day) }) } : HALL;
}
