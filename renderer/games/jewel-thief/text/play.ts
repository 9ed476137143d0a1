import { listed } from '../../../core/words';
import { characterName } from '../narrator/naming';
import { captorsFacing, escapes, pursuers } from '../rules/guards/chase';
import type { Situation } from '../rules/state';
import type { Guard } from '../world/model';

/** A sighting is told at the end of a reply, which may be out of view. False while nobody is after the thief. */
export function dangerText(now: Situation): string | false {
  if (now.state.outcome !== 'playing') return false;
  const names = (guards: Guard[]): string => listed(guards.map(({ id }) => characterName(now.world, id)));
  const [facing, behind] = [captorsFacing(now), pursuers(now)];
  if (facing.length === 0) return behind.length > 0 && `Chased by ${names(behind)}`;
  const ways = escapes(now);
  return `Seen by ${names(facing)}${ways.length > 0 ? `: run ${listed(ways, 'or')}` : ''}`;
}

export function invitationText(isCased: boolean, isByPad: boolean): string {
  if (isCased) return 'Or type a command';
  return isByPad ? 'B goes between the exits and these buttons' : 'What do you do? (“help” lists the commands)';
}

export const MAP_IS_OPEN = 'The map is open in its own window.';
