import { createContext, use } from 'react';
import type { Removal } from '../../editor/removal';
import type { Selection } from '../../editor/selection';
import type { Edit } from '../../editor/session';
import type { WorldEntry } from '../../requests';
import type { WorldFiles } from '../../world/files';
import type { Room, World } from '../../world/model';

/** One of the editor's pure functions, with what is to be selected afterwards if that changes. */
type Change = (files: WorldFiles) => WorldFiles | (Pick<Edit, 'files'> & Partial<Pick<Edit, 'to' | 'picture'>>);

/** What every part of the workshop is given. */
export interface Editing {
  entry: WorldEntry;
  files: WorldFiles;
  world: World;
  selection: Selection;
  room: Room;
  pictureEdits: number;
  select(selection: Selection): void;
  /** Hands the keyboard to the form of what is selected, to the palette, or back to the plan. */
  focus(part: 'form' | 'palette' | 'plan'): void;
  /** Says so if it is refused, and answers whether it was made. */
  edit(label: string, change: Change): boolean;
  /** For a field, which shows a refusal itself. Edits of one `run` are undone together. */
  type(label: string, change: Change, run: unknown): string | null;
  /** Asks first, if anything else depends on what would go. `yes` is the answer that goes ahead. */
  remove(
    label: string,
    removal: (files: WorldFiles) => Removal & Pick<Edit, 'picture'>,
    to: Selection,
    yes?: string,
  ): void;
  /** The guard whose round is being drawn. */
  walker: string | null;
  setWalker(guard: string | null): void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('This belongs within the workshop');
  return editing;
}
