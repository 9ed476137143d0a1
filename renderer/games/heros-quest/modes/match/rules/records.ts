import type { HeroClass } from '../../../common/content/rule-sets';
import { CLASSES } from '../../../common/content/rule-sets';
import { BOT_LEVELS, peopleIn } from '../../../common/rules/seats';
import type { MatchRecord, Setup } from '../schema';

export function withResult(results: MatchRecord[], { seats }: Setup, winner: HeroClass): MatchRecord[] {
  const against = BOT_LEVELS.findLast((level) => CLASSES.some((hero) => seats[hero].player === level)) ?? 'person';
  return peopleIn(seats).reduce((sofar, hero) => {
    const before = sofar.find((each) => each.hero === hero && each.against === against);
    const after = {
      hero,
      against,
      played: (before?.played ?? 0) + 1,
      won: (before?.won ?? 0) + Number(hero === winner),
    } as const;
    return [...sofar.filter((each) => each !== before), after];
  }, results);
}
