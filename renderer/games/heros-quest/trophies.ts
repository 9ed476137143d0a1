import type { Trophy } from '../../core/trophies';
import { CLASSES } from './common/content/rule-sets';
import { TROPHIES } from './common/content/trophies';
import { peopleIn } from './common/rules/seats';
import { LEGS } from './modes/quest/content/lands';
import type { Summary } from './modes/quest/schema';
import type { QuestDocument } from './schema';

function wasWonFromBehind(summary: Summary): boolean {
  const { victor, heroes } = summary;
  if (!victor || !peopleIn(summary.seats).includes(victor)) return false;
  return CLASSES.every((hero) => hero === victor || heroes[hero].renown.glory > heroes[victor].renown.glory);
}

export function trophiesProvedBy({ results, journeys }: QuestDocument): Trophy[] {
  const wins = results.filter(({ won, against }) => won > 0 && against !== 'person');
  return TROPHIES.where({
    grail: journeys.won > 0,
    spoon: journeys.summaries.some(wasWonFromBehind),
    horn: journeys.summaries.some(({ legsWon, difficulty }) => legsWon === LEGS && difficulty === 'grim'),
    ring: CLASSES.every((hero) => wins.some((result) => result.hero === hero)),
    sword: wins.some(({ against }) => against === 'hard'),
  });
}
