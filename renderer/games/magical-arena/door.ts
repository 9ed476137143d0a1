import { continuing, type Entrances, entrancesTo } from '../../core/entrances';
import { grouped } from '../../core/words';
import type { ArenaDocument } from './schema';

export function entrancesOf({ unfinished, ascent: { climb } }: ArenaDocument): Entrances {
  const fight = unfinished?.bout.champion === null ? 'a duel' : 'the Gauntlet';
  return entrancesTo(
    [
      climb && continuing('climb', `floor ${climb.run.floor + 1} of the Ascent`),
      unfinished && continuing('duel', `turn ${grouped(unfinished.turnsShown + 1)} of ${fight}`),
    ],
    'Six dice, and a tower to climb',
  );
}
