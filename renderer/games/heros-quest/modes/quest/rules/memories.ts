import { MONSTERS } from '../content/monsters';
import type { Happening } from '../happenings';
import type { Memory, Seen } from '../schema';
import { isHeroClass } from './adventurer';
import { kindOf } from './monster';

function isMemorable(happening: Happening): boolean {
  if (happening.type === 'trusted') return ['rescue', 'theft', 'neglect', 'gift'].includes(happening.why);
  if (happening.type === 'fell') return !isHeroClass(happening.who) && MONSTERS[kindOf(happening.who)].isBoss === true;
  return happening.type === 'chose';
}

/** What is worth remembering of a move. A deed is remembered by the monster that fell in it, or else the first there. */
export function memoriesOf({ leg, stage }: Seen, happenings: Happening[]): Memory[] {
  let foe = ('fight' in stage && stage.fight.monsters[0]?.kind) || null;
  return happenings.flatMap((happening) => {
    if (happening.type === 'fell') {
      const monster = isHeroClass(happening.who) ? happening.by : happening.who;
      if (monster && !isHeroClass(monster)) foe = kindOf(monster);
    }
    return isMemorable(happening) ? { leg, foe, happening } : [];
  });
}
