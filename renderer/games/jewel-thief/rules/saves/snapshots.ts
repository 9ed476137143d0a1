import { Map as FrozenMap, Set as FrozenSet } from 'immutable';
import type { Snapshot } from '../../schema';
import type { World } from '../../world/model';
import { type Mark, Situation, type State } from '../state';

/** On disk, the items that lie in each room go by the name `floors`. */
export function snapshotOf({ marks, itemsByRoom, foes, contents, patrols, roomsSeen: _, ...plain }: State): Snapshot {
  return {
    ...plain,
    marks: [...marks].sort(),
    floors: [...itemsByRoom],
    foes: [...foes],
    contents: [...contents],
    patrols: [...patrols],
  };
}

/** For a snapshot that fits the world. */
export function restored(world: World, snapshot: Snapshot): State {
  const { floors, ...plain } = snapshot;
  const state: State = {
    ...plain,
    marks: FrozenSet(snapshot.marks as Mark[]),
    itemsByRoom: FrozenMap(floors),
    foes: FrozenMap(snapshot.foes),
    contents: FrozenMap(snapshot.contents),
    patrols: new Map(snapshot.patrols),
    roomsSeen: snapshot.marks.filter((mark) => mark.startsWith('room:')).length,
  };
  const now = new Situation(world, state);
  return now.waitingPuzzle?.id === state.puzzle && now.foes.length === 0 ? state : { ...state, puzzle: null };
}
