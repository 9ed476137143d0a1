import { continuing, type Entrances, entrancesTo } from '../../core/entrances';
import type { QuestDocument } from './schema';

export function entrancesOf({ match, journeys: { current } }: QuestDocument): Entrances {
  return entrancesTo(
    [
      current && continuing('quest', 'the Quest'),
      match && continuing('match', `move ${match.moves.length + 1} of a match`),
    ],
    'Set out as friends, end as rivals',
  );
}
