import type { Trophy } from '../../../../../core/trophies';
import { CLASSES } from '../../../common/content/rule-sets';
import { RESCUES, TROPHIES } from '../../../common/content/trophies';
import { peopleIn } from '../../../common/rules/seats';
import { LEGS } from '../content/lands';
import { MONSTERS } from '../content/monsters';
import type { JourneyState } from '../mode';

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
