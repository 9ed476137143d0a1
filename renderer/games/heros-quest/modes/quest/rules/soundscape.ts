import type { Soundscape } from '../../../../../core/soundscape';
import type { Seen } from '../schema';
import { fightOf } from './fight';
import { landOf } from './road';

/** The music tightens for a boss and for the last fight. Between fights there is only the campfire. */
export function soundscapeOf(journey: Seen): Soundscape {
  const fight = fightOf(journey);
  if (!fight || journey.stage.kind === 'lost') return { ambience: 'fire' };
  const isTense = fight.isLast ? !fight.isOver : fight.monsters.some(({ isBoss }) => isBoss);
  return { tension: Number(isTense), ambience: landOf(journey).ambience };
}
