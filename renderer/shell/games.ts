import { dragonBoom } from '../games/dragon-boom/game';
import { herosQuest } from '../games/heros-quest/game';
import { jewelThief } from '../games/jewel-thief/game';
import { magicalArena } from '../games/magical-arena/game';
import type { Game } from '../ui/game';

export const GAMES: Game[] = [dragonBoom, jewelThief, herosQuest, magicalArena];
