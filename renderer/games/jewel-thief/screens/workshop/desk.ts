import { useEffect, useState, useSyncExternalStore } from 'react';
import { reportFailure } from '../../../../platform/failures';
import { Observable } from '../../../../platform/observable';
import { pagePlayer } from '../../../../platform/players';
import { warn } from '../../../../platform/toasts';
import { isInView } from '../../../../platform/visibility';
import { ask } from '../../bridge';
import { retitled, textsOf } from '../../editor/blank';
import { draftOf } from '../../editor/draft';
import type { Places } from '../../editor/places';
import type { Selection } from '../../editor/selection';
import { EditSession, type EditState } from '../../editor/session';
import type { OpenWorld } from '../../hosting';
import type { WorldEntry } from '../../requests';
import type { FileKind, WorldFiles } from '../../world/files';

const LOOK_EVERY_MS = 250;
const RETRY_MS = 3000;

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
  #retry: number | undefined;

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
    this.state.subscribe(() => this.#retryLater());
    window.addEventListener('beforeunload', () => {
      const { isSaved, files: latest } = this.session.state;
      if (isSaved || latest.files === this.copied) return;
      const title = `${draftOf(latest).world.title ?? name} (unsaved)`;
      void ask('leaveWorld', player, id, this.session.unsaved, { title, texts: textsOf(retitled(latest, title)) });
    });
  }

  /** A failed write is tried again wherever the author has gone. */
  #retryLater(): void {
    clearTimeout(this.#retry);
    if (this.state.value.problem) this.#retry = window.setTimeout(() => void this.session.retry(), RETRY_MS);
  }
}

/** One part of the state, so that the whole board is not drawn again when an edit has merely been saved. */
export function useEditState<Part extends keyof EditState>({ state }: Desk, part: Part): EditState[Part] {
  return useSyncExternalStore(state.subscribe, () => state.value[part]);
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
      while (isOpen) {
        await new Promise((resolve) => setTimeout(resolve, isInView.value ? LOOK_EVERY_MS : 4 * LOOK_EVERY_MS));
        const [last, { files }] = [stamp, found.state.value];
        stamp = await stampNow();
        // A file that another program still held has not changed by the time it is free.
        const isHeld = files.failures.some(({ code }) => code === 'unreadable');
        if (stamp !== last || isHeld) await found.session.catchUp();
      }
    };
    follow().catch((error) => reportFailure(error, 'The world’s folder could not be followed.'));
    return () => {
      isOpen = false;
    };
  }, [entry]);
  return desk;
}
