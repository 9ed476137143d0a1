import { addTo } from '../../../core/lists';
import { type Mention, withCount } from '../reader/directory';
import { type ReadWorld, readWorld } from '../reader/read-world';
import { listIn } from '../reader/tables/columns';
import type { Fields } from '../reader/tables/rows';
import type { FileKind, WorldFiles } from '../world/files';
import type { Kind, Moment, Source, Thing, World } from '../world/model';
import { reread } from './rereading';

export const FILE_OF = {
  room: 'rooms',
  item: 'items',
  puzzle: 'puzzles',
  character: 'characters',
} as const satisfies Record<Kind, FileKind>;

export const thingsOf = (world: World, kind: Kind): ReadonlyMap<string, Thing> => world[FILE_OF[kind]];

const keyOf = ({ file, line }: Source): string => `${line} ${file}`;

/** A world as the reader takes it, with what each of its lines refers to. */
export class Draft {
  readonly read: ReadWorld;
  readonly world: World;
  readonly #mentions = new Map<string, Mention[]>();

  constructor(files: WorldFiles) {
    this.read = readWorld(files, { reread, note: (mention) => addTo(this.#mentions, keyOf(mention.source), mention) });
    this.world = this.read.world;
  }

  /** The ways in which a line writes a thing's ID, which may be loose. */
  spellings({ source }: Fields, thing: Moment): string[] {
    return (this.#mentions.get(keyOf(source)) ?? []).flatMap((each) => (each.thing === thing ? each.written : []));
  }

  /** The things of a kind that a field lists, by their true IDs. */
  idsIn({ source, field }: Fields, name: string, kind: Kind): string[] {
    const mentions = (this.#mentions.get(keyOf(source)) ?? []).filter(({ thing }) => thing.startsWith(`${kind}:`));
    return listIn(field(name)).flatMap(
      (entry) => mentions.find(({ written }) => written === withCount(entry).id)?.thing.slice(kind.length + 1) ?? [],
    );
  }
}

const drafts = new WeakMap<WorldFiles, Draft>();

export const isDrafted = (files: WorldFiles): boolean => drafts.has(files);

export function draftOf(files: WorldFiles): Draft {
  const draft = drafts.get(files) ?? new Draft(files);
  drafts.set(files, draft);
  return draft;
}
