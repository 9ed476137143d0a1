import type { DayResult } from '../../../../../core/day-log';
import { at, knownAmong } from '../../../../../core/lists';
import type { Question } from '../../../../../core/words';
import { counted, tryText } from '../../../../../core/words';
import { FOE_IDS, FOES } from '../content/champions';
import { EVENTS } from '../content/events';
import { FIGHTER_IDS, FIGHTERS } from '../content/fighters';
import { CLEAN_FINISH, FLOORS, RANKS, type Rank } from '../content/tower';
import { isWin } from '../rules/progress';
import type { DailyResult, Run, Start, Summary } from '../schema';

export const midSentence = (name: string): string => name.replace(/^The /, 'the ');

export function endingText(summary: Summary): string {
  if (isWin(summary)) return 'Reached the top';
  const floor = `floor ${summary.fightsWon + 1}`;
  if (summary.lostTo === null) return `Gave up on ${floor}`;
  const [victor] = knownAmong([summary.lostTo], FOE_IDS).map((id) => FOES[id].name);
  return victor ? `Fell on ${floor} to ${midSentence(victor)}` : `Fell on ${floor}`;
}

/** `date` is that of a daily climb. */
export function climberText({ fighter, rank, rounds, seed }: Summary, date: string | null): string {
  const [name = 'A retired fighter'] = knownAmong([fighter], FIGHTER_IDS).map((id) => FIGHTERS[id].name);
  const parts = [name, RANKS[rank] && `Rank of ${RANKS[rank].name}`, counted(rounds, 'exchange')];
  return [...parts, date ? `Daily Ascent, ${date}` : `Seed ${seed}`].filter(Boolean).join(' · ');
}

export function rankText(rank: number, ranksWon: number): string {
  const parts = [
    ranksWon > 0 && at(RANKS, rank).text,
    rank > 1 && 'The hardships of lower ranks hold too.',
    rank === ranksWon && rank + 1 < RANKS.length && 'Reach the top to open a harder rank.',
  ];
  return parts.filter(Boolean).join(' ');
}

export const climbStanding = ({ fighter, floor }: Run): string =>
  `${FIGHTERS[fighter].name} stands on floor ${floor + 1}.`;

export const dailyBrief = (fighter: Start['fighter']): string =>
  `${FIGHTERS[fighter].name} climbs the tower. How high, and how fast?`;

export function dailyText({ best, onTry }: DayResult<DailyResult>): string {
  return `${best.fightsWon} of ${FLOORS.length} floors in ${counted(best.rounds, 'exchange')}, ${tryText(onTry)}`;
}

export const lockedText = (locked: number): string =>
  locked > 0 ? `Climbs won and lost will unlock ${counted(locked, 'more relic')}.` : '';

const HEADINGS = {
  ways: 'Choose your way',
  forge: 'The forge',
  recut: 'Recut your dice',
  shop: 'The pedlar',
  spoils: 'Take a relic',
  won: 'The tower is yours!',
  lost: 'You have fallen',
};

export function headingOf({ stage, floor }: Run): string {
  if (stage.kind === 'event') return EVENTS[stage.event].title;
  return stage.kind === 'fight' ? `Floor ${floor + 1} of ${FLOORS.length}` : HEADINGS[stage.kind];
}

export const givingUp = (run: Run): Question => ({
  title: 'Give up the climb?',
  text: `${climbStanding(run)} Giving up ends the climb for good. To come back to it later, leave the tower instead.`,
  yes: 'Give up',
  no: 'Climb on',
});

export const diceFacesText = (dice: number): string => `The faces of your ${dice} dice:`;

export const NO_RELICS = 'Beat a champion to win your first relic.';

export const rankOpenedText = ({ name, text }: Rank): string => `The rank of ${name} is open. ${text}`;

export const NO_CLIMBS_YET = 'Every climb of the Ascent will be told here, with the relics that you carried.';

export const ASCENT_INVITATION =
  'Roll six dice, and choose which will strike and which will guard. Ten champions stand between you and the top, and each leaves a relic behind.';

export const nextClimbText = ({ fighter, rank }: Pick<Run, 'fighter' | 'rank'>): string =>
  `You climb as ${midSentence(FIGHTERS[fighter].name)}, at the rank of ${at(RANKS, rank).name}.`;

/** For How to play. */
export const CLIMBERS_TERMS = {
  'Clean finish': `Fell the champion with ${CLEAN_FINISH.within} damage or less to spare, and you heal ${CLEAN_FINISH.heal}.`,
  Temper: 'Health from the forge brings temper: each wound then makes your next strike harder.',
  Pride: 'On the top three floors, a champion gains 1 attack for each blow that you block.',
  Tools: 'Press Reroll or another tool, or its first letter, and then a die. Tools come back with each fight.',
  Controls:
    'Click a die, drag it or press its number. [Backspace] takes one back, [Delete] takes all, and [Enter] commits.',
};
