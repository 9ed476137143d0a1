import { BOASTS, type BoastId, GLORY, MIGHTY_HIT, STOUT_GUARD } from '../content/rivalry';
import type { Footing } from '../schema';
import type { Adventurer } from './adventurer';
import type { Field } from './field';

/** Whether a boast holds as things stand. `ender` is whoever felled the last monster. */
function holds(field: Field, hero: Adventurer, boast: BoastId, ender: Adventurer | null): boolean {
  const leads = (figure: keyof Footing['tally'], sign = 1): boolean =>
    field.everyHero.every((other) => other === hero || sign * hero.tally[figure] > sign * other.tally[figure]);
  switch (boast) {
    case 'prize':
      return field.prize?.taker === hero.id;
    case 'last-blow':
      return ender === hero;
    case 'two-fellings':
      return hero.tally.fellings >= 2;
    case 'most-harm':
      return leads('dealt');
    case 'mighty-hit':
      return hero.tally.hardest >= MIGHTY_HIT;
    case 'least-hurt':
      return leads('lost', -1);
    case 'most-spared':
      return hero.tally.spared >= STOUT_GUARD;
  }
}

export function settleBoasts(field: Field, ender: Adventurer | null): void {
  for (const hero of field.everyHero) {
    const { boast } = hero;
    if (!boast) continue;
    const isKept = holds(field, hero, boast, ender);
    field.note({ type: isKept ? 'kept' : 'broke', who: hero.id, boast });
    field.honour(hero, isKept ? BOASTS[boast].glory : GLORY.brokenBoast, 'boast');
  }
}
