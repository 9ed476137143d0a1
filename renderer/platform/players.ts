import { LONE_PLAYER, type Roster, type RosterChange } from '../core/players';
import { ask } from './bridge';
import { Observable } from './observable';
import { warnOfFiles } from './toasts';

export const roster = new Observable<Roster>(LONE_PLAYER);

/** A page belongs to one player for as long as it lives, so nothing in its memory can reach another. */
export const pagePlayer = (): number => roster.value.playing;

export async function loadRoster(): Promise<void> {
  roster.value = await ask('readRoster');
}

/** A page that starts at this address opens with the list of players showing. */
export const PLAYERS_ADDRESS = '#players';

/** A change that hands the game to somebody else starts the page afresh. */
export async function changeRoster(change: RosterChange): Promise<void> {
  const { roster: changed, problem } = await ask('changeRoster', change);
  if (problem) warnOfFiles(problem);
  if (changed.playing === pagePlayer()) {
    roster.value = changed;
    return;
  }
  // After a removal, the way to undo it should still be in view.
  history.replaceState(null, '', change.type === 'remove' ? PLAYERS_ADDRESS : '#');
  location.reload();
}
