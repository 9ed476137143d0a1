import type { Soundscape } from '../../../../../core/soundscape';
import { MONSTERS } from '../content/monsters';
import { landOf } from './journey';
import type { Seen } from './moves';

/** The music tightens for a boss and for the last fight. Between fights there is only the campfire. */
export function soundscapeOf(journey: Seen): Soundscape {
  const { stage } = journey;
  const { ambience } = landOf(journey);
  if (stage.kind === 'finale') return { tension: Number(!stage.winner), ambience };
  if (stage.kind !== 'encounter') return { ambience: 'fire' };
  const facesABoss = stage.skirmish.monsters.some(({ kind, health }) => MONSTERS[kind].isBoss && health.value > 0);
  return { tension: Number(facesABoss), ambience };
}
