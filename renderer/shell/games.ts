import { dragonBoom } from '../games/dragon-boom/game';
import { jewelThief } from '../games/jewel-thief/game';
import type { Game } from '../ui/game';

export const GAMES: Game[] = [dragonBoom, jewelThief];
