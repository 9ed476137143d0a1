import type { Contract } from '../renderer/core/contract';
import { contract as dragonBoom } from '../renderer/games/dragon-boom/contract';
import { contract as herosQuest } from '../renderer/games/heros-quest/contract';
import { contract as jewelThief } from '../renderer/games/jewel-thief/contract';
import { contract as magicalArena } from '../renderer/games/magical-arena/contract';

export const CONTRACTS: Contract[] = [dragonBoom, jewelThief, herosQuest, magicalArena];
