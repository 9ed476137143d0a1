import type { TurnHosting } from '../../../platform/hosted-mode';
import type { Puzzling } from './mode';
import { puzzleMode } from './mode';
import { trophiesForShot } from './rules/trophies';
import { puzzleStanding } from './text';
/** What every puzzle shares. Its sounds come from its darts, as they fly. */
export const PUZZLES: Omit<TurnHosting<Puzzling>, 'slot'> = {
  mode: puzzleMode,
  noun: 'board',
  onResuming(host, { shots }) {
    if (host.value.shots.length < shots.length) host.send({ type: 'redo' });
  },
  standingOf: puzzleStanding,
  trophiesFor: ({ before, shot }, { shown }) => (shown ? [] : trophiesForShot(before, shot)),
};
