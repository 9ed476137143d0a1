import type { FileChange, FilesWritten, Picture } from '../requests';
import { FILE_NAMES, type FileKind, type WorldFile, type WorldFiles } from '../world/files';
import { rewritten } from './lines';
import { merged } from './merging';
import type { Selection } from './selection';
import { NOTICES } from './text';

/** A world's folder, as the editor reaches it. */
export interface Folder {
  read(): Promise<WorldFiles>;
  write(changes: FileChange[]): Promise<FilesWritten>;
  /** Answers with the picture that was there, or with why it could not be changed. */
  swapPicture(room: string, picture: Picture | null): Promise<{ was: Picture | null } | string>;
}

export interface Edit {
  /** As in "Undo: add a room". */
  label: string;
  files: WorldFiles;
  /** Where the author was before it, and is after it. */
  from: Selection;
  to: Selection;
  /** Edits in a row that share this are undone as one, as the letters of a name are. */
  run?: unknown;
  picture?: { room: string; is: Picture | null; isSwapped?: boolean };
}

interface Step extends Omit<Edit, 'files'> {
  before: WorldFiles['files'];
  after: WorldFiles['files'];
}

export interface EditState {
  files: WorldFiles;
  undoes: string | null;
  redoes: string | null;
  isSaved: boolean;
  /** Why the last write failed, until one succeeds. */
  problem: string | null;
  /** Goes up whenever a picture is changed. */
  pictureEdits: number;
}

interface Listener {
  changed(state: EditState): void;
  tell(notice: string): void;
}

const KINDS = Object.keys(FILE_NAMES) as FileKind[];
const STEPS_KEPT = 500;
const MOST_TRIES = 3;
const UNWRITTEN: FilesWritten = { written: [], problem: NOTICES.notSaved };

const isSame = (a: WorldFile | undefined, b: WorldFile | undefined): boolean =>
  a?.text === b?.text && a?.name === b?.name && a?.codePage === b?.codePage;

function withFile(files: WorldFiles['files'], kind: FileKind, file: WorldFile | undefined): WorldFiles['files'] {
  const { [kind]: _, ...others } = files;
  return file ? { ...files, [kind]: file } : others;
}

/** A world under the editor's hand: its history, and the keeping of its folder in step with it both ways. */
export class EditSession {
  readonly #folder: Folder;
  readonly #listener: Listener;
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  #files: WorldFiles;
  /** What the folder was last known to hold, and what is on its way there. */
  #saved: WorldFiles['files'];
  #sent: WorldFiles['files'];
  #problem: string | null = null;
  #pictureEdits = 0;
  #working: Promise<void> = Promise.resolve();

  constructor(files: WorldFiles, folder: Folder, listener: Listener) {
    this.#files = files;
    this.#saved = files.files;
    this.#sent = files.files;
    this.#folder = folder;
    this.#listener = listener;
  }

  get state(): EditState {
    return {
      files: this.#files,
      undoes: this.#done.at(-1)?.label ?? null,
      redoes: this.#undone.at(-1)?.label ?? null,
      isSaved: this.unsaved.length === 0,
      problem: this.#problem,
      pictureEdits: this.#pictureEdits,
    };
  }

  get unsaved(): FileChange[] {
    return KINDS.flatMap((kind) => {
      const [file, saved, sent] = [this.#files.files[kind], this.#saved[kind], this.#sent[kind]];
      if (isSame(file, saved) && isSame(file, sent)) return [];
      return { kind, file: file ?? null, over: [...new Set([saved?.text ?? null, sent?.text ?? null])] };
    });
  }

  /** Resolves once all that has been done so far is on disk, or has failed. */
  get settled(): Promise<void> {
    return this.#working;
  }

  edit({ files, ...edit }: Edit): void {
    if (files === this.#files && !edit.picture) return;
    const [last, before] = [this.#done.at(-1), this.#files.files];
    for (const kind of KINDS) {
      const { name, codePage } = before[kind] ?? {};
      if (name && codePage && !files.files[kind]?.codePage) this.#listener.tell(NOTICES.nowUnicode(name, codePage));
    }
    const step = { ...edit, before, after: files.files };
    if (edit.run !== undefined && last?.run === edit.run && last.after === before) last.after = files.files;
    else this.#done.push(step);
    if (this.#done.length > STEPS_KEPT) this.#done.shift();
    this.#undone.length = 0;
    this.#show(files.files, step, true);
  }

  /** Each answers with where the author was at the time. */
  undo(): Selection | undefined {
    const step = this.#done.pop();
    if (!step || !this.#retrace(step, false)) return undefined;
    this.#undone.push({ ...step, run: undefined });
    this.#announce();
    return step.from;
  }

  redo(): Selection | undefined {
    const step = this.#undone.pop();
    if (!step || !this.#retrace(step, true)) return undefined;
    this.#done.push(step);
    this.#announce();
    return step.to;
  }

  /** Takes in whatever has been changed outside, and tries again to save whatever has not been. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#takeIn();
      await this.#save();
    });
  }

  retry(): Promise<void> {
    return this.#inTurn(() => this.#save());
  }

  /** Only the step's own lines go back, so that what was changed outside since then stays. */
  #retrace(step: Step, isForward: boolean): boolean {
    const [from, to] = isForward ? [step.before, step.after] : [step.after, step.before];
    let { files } = this.#files;
    for (const kind of KINDS.filter((each) => from[each] !== to[each])) {
      const now = files[kind];
      if (isSame(now, from[kind])) {
        files = withFile(files, kind, to[kind]);
        continue;
      }
      const { text, clashed } = merged(from[kind]?.text ?? '', to[kind]?.text ?? '', now?.text ?? '');
      if (clashed || !now) {
        this.#listener.tell(NOTICES.cannotUndo);
        this.#announce();
        return false;
      }
      files = withFile(files, kind, rewritten(now, text));
    }
    this.#show(files, step, isForward);
    return true;
  }

  #show(files: WorldFiles['files'], { picture }: Step, isForward: boolean): void {
    if (files !== this.#files.files) this.#files = { ...this.#files, files };
    this.#announce();
    void this.#inTurn(async () => {
      await this.#save();
      // A swap that failed has nothing to take back.
      if (!picture || Boolean(picture.isSwapped) === isForward) return;
      // The step keeps whichever picture is not in the folder, so that doing and undoing are the same swap.
      const swapped = await this.#folder.swapPicture(picture.room, picture.is);
      if (typeof swapped === 'string') return this.#listener.tell(swapped);
      picture.is = swapped.was;
      picture.isSwapped = isForward;
      this.#pictureEdits++;
    });
  }

  #announce(): void {
    this.#listener.changed(this.state);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#working.then(work).finally(() => this.#announce());
    this.#working = turn.catch(() => {});
    return turn;
  }

  async #save(): Promise<void> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const changes = this.unsaved;
      if (changes.length === 0) {
        this.#problem = null;
        return;
      }
      this.#sent = this.#files.files;
      const { written, problem } = await this.#folder.write(changes).catch(() => UNWRITTEN);
      for (const kind of written) this.#saved = withFile(this.#saved, kind, this.#sent[kind]);
      this.#sent = this.#saved;
      this.#problem = problem;
      if (problem !== null || written.length === changes.length) return;
      await this.#takeIn();
    }
    this.#problem = NOTICES.keepsChanging;
  }

  async #takeIn(): Promise<void> {
    const { files: found, ...rest } = await this.#folder.read();
    const { files: ours, ...known } = this.#files;
    let files = ours;
    // While the folder is out of reach, the work stays here.
    const isInReach = rest.failures.every(({ code }) => code !== 'no-folder' && code !== 'unreadable');
    for (const kind of isInReach ? KINDS : []) {
      const [theirs, base] = [found[kind], this.#saved[kind]];
      if (isSame(theirs, base)) continue;
      this.#saved = withFile(this.#saved, kind, theirs);
      if (isSame(ours[kind], base)) files = withFile(files, kind, theirs);
      else if (theirs) {
        const { text, clashed } = merged(base?.text ?? '', ours[kind]?.text ?? '', theirs.text);
        if (clashed) this.#listener.tell(NOTICES.clashed(theirs.name));
        files = withFile(files, kind, rewritten(theirs, text));
      }
    }
    this.#sent = this.#saved;
    if (files !== ours || JSON.stringify(rest) !== JSON.stringify(known)) this.#files = { files, ...rest };
  }
}
