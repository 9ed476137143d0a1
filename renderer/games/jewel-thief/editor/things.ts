import { withCount } from '../reader/directory';
import { listIn } from '../reader/tables/columns';
import type { WorldFiles } from '../world/files';
import type { Kind } from '../world/model';
import { draftOf, FILE_OF } from './draft';
import { setPrize } from './goals';
import { freshId, freshName } from './names';
import { addRecord, recordOf, setFields, type Values } from './records';
import type { Added } from './rooms';
import { FIRST_WORDS } from './text';

export type ThingKind = Exclude<Kind, 'room'>;

const ITEM = { type: 'useable', value: '0', maxStack: '1' };
const UNSAID = { 'spawn message': 'N/A', 'death message': 'N/A', 'victory message': 'N/A' };

/** What can be put in a room, each ready to be played as it comes. */
export const PIECES = {
  thing: { kind: 'item', values: ITEM },
  key: { kind: 'item', values: ITEM },
  prize: { kind: 'item', values: ITEM },
  person: { kind: 'character', values: { ...UNSAID, type: 'NPC', damage: '0', health: '0' } },
  monster: { kind: 'character', values: { ...UNSAID, type: 'Monster', damage: '4', health: '15' } },
  guard: { kind: 'character', values: { ...UNSAID, type: 'Monster', damage: '10', health: '40', location: '-1' } },
  puzzle: { kind: 'puzzle', values: { attempts: '3' } },
} satisfies Record<string, { kind: ThingKind; values: Values }>;

export type Piece = keyof typeof PIECES;

export function addPiece(files: WorldFiles, piece: Piece, room: string, called?: string): Added {
  const { kind, values } = PIECES[piece];
  const [id, words] = [freshId(files, kind), FIRST_WORDS[piece]];
  const name = freshName(files, kind, called ?? words.name);
  const added = addRecord(files, FILE_OF[kind], { location: room, ...values, ...words, ID: id, name });
  if (piece === 'guard') return { id, files: addRecord(added, 'heist', { kind: 'guard', monster: id, route: room }) };
  return { id, files: piece === 'prize' ? setPrize(added, id, true) : added };
}

/** Any fields of a room, an item, a puzzle or a character. */
export const setThing = (files: WorldFiles, kind: Kind, id: string, values: Values): WorldFiles =>
  setFields(files, FILE_OF[kind], recordOf(files, FILE_OF[kind], id), values);

/** Moves what lies in one room, and leaves any more of its kind where they are. Null is no room. */
export function moveThing(
  files: WorldFiles,
  kind: ThingKind,
  id: string,
  from: string | null,
  to: string | null,
): WorldFiles {
  const [draft, record] = [draftOf(files), recordOf(files, FILE_OF[kind], id)];
  const spellings = from === null ? [] : draft.spellings(record, `room:${from}`);
  const listed = draft.idsIn(record, 'location', 'room').length > 0 ? listIn(record.field('location')) : [];
  const entries = listed.flatMap((entry) => {
    const { id: written, count } = withCount(entry);
    if (!spellings.includes(written)) return entry;
    return to === null ? [] : count > 1 ? `${to}:${count}` : to;
  });
  if (from === null && to !== null) entries.push(to);
  return setFields(files, FILE_OF[kind], record, { location: entries.join(',') || '-1' });
}
