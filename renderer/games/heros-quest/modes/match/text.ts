import { counted } from '../../../../core/words';
import type { Match } from './schema';
export const OPENING = 'The stats are rolled. The last hero standing wins.';

export const matchStanding = ({ moves }: Match): string => `It stands at move ${moves.length + 1}.`;

export const victoryText = (health: number, rounds: number, seed: number): string =>
  `With ${health} health, after ${counted(rounds, 'round')}. The seed was ${seed}.`;
