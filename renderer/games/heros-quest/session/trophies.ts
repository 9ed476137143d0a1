import type { Trophy } from '../../../core/trophies';
import { LEGS } from '../content/lands';
import { MONSTERS } from '../content/monsters';
import { CLASSES } from '../content/rule-sets';
import { LAST_BREATH, RESCUES, TROPHIES } from '../content/trophies';
import type { QuestDocument } from '../contract';
import type { Summary } from '../journey/stored';
import type { QuestEvent } from '../rules/moves';
import { peopleIn } from '../rules/seats';
import type { JourneyState } from './journey';
import type { MatchState } from './match';

export function trophiesForMatch(
  { type, hero }: QuestEvent,
  { match: { setup }, frames, latest }: MatchState,
): Trophy[] {
  if (type !== 'won' || !peopleIn(setup.seats).includes(hero)) return [];
  const rivals = CLASSES.filter((other) => other !== hero).map((rival) => setup.seats[rival].player);
  const drank = frames.some(({ events }) => events.some((event) => event.type === 'drank' && event.hero === hero));
  return TROPHIES.where({
    flask: rivals.some((rival) => rival !== 'person') && latest.position.heroes[hero].health.value <= LAST_BREATH,
    d20: setup.rules === 'balanced' && rivals.every((rival) => rival === 'normal' || rival === 'hard') && !drank,
  });
}

/** For the latest move. */
export function trophiesForJourney({ journey, entries }: JourneyState): Trophy[] {
  const [latest, people] = [entries.at(-1), peopleIn(journey.seats)];
  if (!latest || people.length === 0 || !('skirmish' in latest.before.stage)) return [];
  const { happenings, victory } = latest;
  const felled = latest.before.stage.skirmish.monsters.filter(({ id }) =>
    happenings.some(({ type, who }) => type === 'downed' && who === id),
  );
  const hasABoss = (monsters: typeof felled): boolean => monsters.some(({ kind }) => MONSTERS[kind].isBoss);
  const wasAPersonsMove = people.some((hero) => hero === happenings[0]?.who);
  return TROPHIES.where({
    axe: wasAPersonsMove && felled.length >= 2 && !hasABoss(felled),
    'thorn-crown': hasABoss(felled) && CLASSES.every((hero) => victory?.party[hero].hero.health.value),
    shield: people.some((hero) => journey.party[hero].renown.rescues >= RESCUES),
    horn: journey.leg === LEGS && journey.difficulty === 'grim',
  });
}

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
