import { Map as FrozenMap, Set as FrozenSet } from 'immutable';
import type { Snapshot } from '../contract';
import type { World } from '../world/model';
import { countOf, slotsFilled } from '../world/stock';
import { type Mark, Situation, type State } from './state';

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

/** What keeps a stored game from fitting the world as it is now. */
function misfit(world: World, { room, pack, wielded, floors, foes, marks, contents }: Snapshot): string | null {
  const marked = (kind: string): string[] =>
    marks.filter((mark) => mark.startsWith(`${kind}:`)).map((mark) => mark.slice(kind.length + 1));
  const mentions: [kind: string, known: ReadonlyMap<string, unknown>, ids: string[]][] = [
    ['room', world.rooms, [room, ...marked('room'), ...[...floors, ...foes].map(([id]) => id)]],
    ['item', world.items, [...pack, ...[...floors, ...contents].flatMap(([, stock]) => stock)].map(({ item }) => item)],
    ['puzzle', world.puzzles, marked('puzzle')],
    ['character', world.characters, foes.flatMap(([, standing]) => standing.map(({ id }) => id))],
  ];
  for (const [kind, known, ids] of mentions) {
    const missing = ids.find((id) => !known.has(id));
    if (missing !== undefined) return `the ${kind} ${missing} is no longer in it`;
  }
  if (wielded !== null && countOf(pack, wielded) === 0) return 'its weapon is not in its pack';
  return slotsFilled(world, pack) > world.packSize ? 'its pack no longer holds everything' : null;
}

/** The state, or the reason why the snapshot does not fit this world. */
export function restored(world: World, snapshot: Snapshot): State | string {
  const reason = misfit(world, snapshot);
  if (reason) return reason;
  const { floors, ...plain } = snapshot;
  const state: State = {
    ...plain,
    marks: FrozenSet(snapshot.marks as Mark[]),
    itemsByRoom: FrozenMap(floors),
    foes: FrozenMap(snapshot.foes),
    contents: FrozenMap(snapshot.contents),
    // A guard whose rooms have been edited away starts his round afresh.
    patrols: FrozenMap(
      snapshot.patrols.filter(([, { room, heading }]) => world.rooms.has(room) && world.rooms.has(heading ?? room)),
    ),
    roomsSeen: snapshot.marks.filter((mark) => mark.startsWith('room:')).length,
  };
  const now = new Situation(world, state);
  return now.waitingPuzzle?.id === state.puzzle && now.foes.length === 0 ? state : { ...state, puzzle: null };
}
