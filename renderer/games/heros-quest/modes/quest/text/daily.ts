import { counted } from '../../../../../core/words';
import type { MonsterId } from '../content/monsters';
import { GLORY } from '../content/rivalry';
import type { DailyResult } from '../schema';
import { packText } from './names';

export const DAILY_OPENING =
  'You move all three heroes, who have no health potion left. Win, with all the glory that you can.';

export const dailyBrief = (pack: MonsterId[]): string => `Lead all three heroes against ${packText(pack)}.`;

export function dailyText({ isWon, rounds, glory }: DailyResult): string {
  return isWon ? `Won in ${counted(rounds, 'round')}, with ${glory} glory` : `Fell in round ${rounds}`;
}

export function dailyAdvice({ isWon }: DailyResult): string {
  return isWon
    ? `A rescue adds ${GLORY.rescue} to the party’s glory, and a fall costs ${-GLORY.fall}. The calendar keeps your best.`
    : 'Every monster shows its next move. Guard whoever cannot take it, and set up the worst of them for a friend.';
}

export const dailyEndingTitle = (isWon: boolean): string => (isWon ? 'The day is won' : 'The party has fallen');
