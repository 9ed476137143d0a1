import { dragonBoom } from '../games/dragon-boom/game';
import type { Game } from '../ui/game';

export const GAMES: Game[] = [dragonBoom];
