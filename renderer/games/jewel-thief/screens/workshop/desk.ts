import { useEffect, useState } from 'react';
import { reportFailure } from '../../../../platform/failures';
import { Observable } from '../../../../platform/observable';
import { pagePlayer } from '../../../../platform/players';
import { warn } from '../../../../platform/toasts';
import { isInView } from '../../../../platform/visibility';
import { ask } from '../../bridge';
import { textsOf } from '../../editor/blank';
import type { Places } from '../../editor/places';
import type { Selection } from '../../editor/selection';
import { EditSession, type EditState } from '../../editor/session';
import type { OpenWorld } from '../../hosting';
import type { WorldEntry } from '../../requests';
import type { FileKind, WorldFiles } from '../../world/files';

const LOOK_EVERY_MS = 250;
/** While a write is failing, it is tried again at every so many looks. */
const RETRY_EVERY = 12;

/** A line of a file, to be shown in the text pane. */
export interface Passage {
  kind: FileKind;
  line?: number;
}

/** A world in the workshop. It outlasts the screen, so its history and any unsaved work are there after a trial or a visit to the hall. */
export class Desk {
  readonly session: EditSession;
  readonly state: Observable<EditState>;
  readonly selection = new Observable<Selection>({ type: 'room', room: '' });
  /** Null while the plan is shown. */
  readonly passage = new Observable<Passage | null>(null);
  places: Places = new Map();
  trial: OpenWorld | null = null;
  /** The work as it was last saved as a new world. */
  copied: WorldFiles['files'] | null = null;

  constructor({ id, name }: WorldEntry, files: WorldFiles) {
    const player = pagePlayer();
    this.session = new EditSession(
      files,
      {
        read: () => ask('readWorld', player, id),
        write: (changes) => ask('writeWorld', player, id, changes),
        swapPicture: (room, picture) => ask('swapPicture', player, id, room, picture),
      },
      { changed: (state) => Object.assign(this.state, { value: state }), tell: warn },
    );
    this.state = new Observable(this.session.state);
    window.addEventListener('beforeunload', () => {
      const { isSaved, problem, files: latest } = this.session.state;
      // Work that its own folder will not take is left on the shelf as a world of its own.
      if (problem && latest.files !== this.copied)
        void ask('createWorld', player, `${name} (unsaved)`, textsOf(latest), null);
      else if (!isSaved) void ask('writeWorld', player, id, this.session.unsaved);
    });
  }
}

const desks = new Map<string, Desk>();

async function deskFor(entry: WorldEntry): Promise<Desk> {
  const key = `${entry.id} ${entry.folder}`;
  const files = desks.has(key) ? null : await ask('readWorld', pagePlayer(), entry.id);
  const desk = desks.get(key) ?? new Desk(entry, files as WorldFiles);
  desks.set(key, desk);
  if (!files) await desk.session.catchUp();
  return desk;
}

/** Keeps a desk up with its folder. Looking, unlike watching, survives a folder that goes and comes back. */
export function useDesk(entry: WorldEntry): Desk | null {
  const [desk, setDesk] = useState<Desk | null>(null);
  useEffect(() => {
    let isOpen = true;
    const follow = async (): Promise<void> => {
      const stampNow = (): Promise<string> => ask('worldStamp', pagePlayer(), entry.id);
      let stamp = await stampNow();
      const found = await deskFor(entry);
      if (isOpen) setDesk(found);
      for (let looks = 1; isOpen; looks++) {
        await new Promise((resolve) => setTimeout(resolve, isInView.value ? LOOK_EVERY_MS : 4 * LOOK_EVERY_MS));
        const [last, { files, problem }] = [stamp, found.state.value];
        stamp = await stampNow();
        // A file that another program still held has not changed by the time it is free.
        const isHeld = files.failures.some(({ code }) => code === 'unreadable');
        if (stamp !== last || isHeld || (problem && looks % RETRY_EVERY === 0)) await found.session.catchUp();
      }
    };
    follow().catch((error) => reportFailure(error, 'The world’s folder could not be followed.'));
    return () => {
      isOpen = false;
    };
  }, [entry]);
  return desk;
}
