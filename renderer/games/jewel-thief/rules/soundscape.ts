import type { Soundscape } from '../../../core/soundscape';
import { holds } from './conditions';
import { alarmLimit } from './consequences';
import type { Situation } from './state';

/** The music tightens as the alarm rises, and is at its tightest from half way up, or face to face with a foe. */
function tensionIn({ world, state, foes }: Situation): number {
  if (state.outcome !== 'playing') return 0;
  if (foes.length > 0) return 1;
  return state.alarm > 0 ? Math.min(1, Math.sqrt((2 * state.alarm) / alarmLimit(world))) : 0;
}

export function soundscapeOf(now: Situation): Soundscape {
  const { music, atmospheres } = now.world;
  const here = atmospheres.find(
    ({ rooms, if: condition }) => (rooms.length === 0 || rooms.includes(now.state.room)) && holds(now, condition),
  );
  return { music: music ?? undefined, tension: tensionIn(now), ambience: here?.ambience ?? undefined };
}
