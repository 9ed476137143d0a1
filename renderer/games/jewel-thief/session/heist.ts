import type { Session } from '../../../core/session';
import { type Resume, saveIn } from '../contract';
import type { Meaning } from '../parser/meaning';
import type { GameEvent } from '../rules/events';
import type { Line } from '../rules/lines';
import type { Verdict } from '../rules/progress/score';
import { changesText } from '../rules/saves/dropped';
import type { Situation, State } from '../rules/state';
import { MAP_IS_OPEN } from '../text/play';
import type { Subject, World } from '../world/model';
import { Interpreter } from './interpreter';
import type { Reply, Request, Step } from './reply';
import type { Run } from './run';
import type { SaveStore } from './save-store';
import { writeKeepingTheOld } from './saving';

export type HeistIntent =
  | { type: 'say'; line: string }
  /** `label` is how the click appears in the transcript. */
  | { type: 'click'; label: string; meaning: Meaning }
  /** Keeps a line that was never sent among those that Up recalls. */
  | { type: 'set-aside'; line: string };

export type HeistEvent =
  | { type: 'replied'; events: GameEvent[]; steps: Step[]; understood: boolean; givesAHint: boolean }
  | { type: 'won' | 'died' | 'remembered' }
  | Request;

export interface ShownLine extends Line {
  key: number;
}

export interface HeistState {
  now: Situation;
  verdict: Verdict;
  transcript: ShownLine[];
  /** Newest first. */
  typed: string[];
  /** What the thief last looked closely at in this room, whose uses are offered as buttons. */
  inspected: Subject | null;
  /** The game goes on, but has said that it cannot be won. */
  isLost: boolean;
}

/** Older lines go, so that turn 5,000 is drawn as quickly as turn 1. The journal keeps the story. */
const LINES_KEPT = 500;
const COMMANDS_RECALLED = 200;

const aside = (text: string): Line => ({ tone: 'aside', text });
const rescueName = ({ state }: Resume): string => `before the edit, turn ${state.turns}`;

function lastInspected(before: Subject | null, event: GameEvent): Subject | null {
  if (event.type === 'inspected-detail') return `detail:${event.name.toLowerCase()}`;
  if (event.type === 'inspected-item') return `item:${event.item}`;
  return event.type === 'arrived' ? null : before;
}

interface Opening {
  /** The game in progress. */
  stored?: Resume | null;
  startRoom?: string;
  /** Said before anything else that is new. */
  note?: string;
}

/** A world being played, with all that has been read and typed in it. */
export class HeistSession implements Session<HeistState, HeistIntent, HeistEvent, Resume> {
  readonly #interpreter: Interpreter;
  #transcript: ShownLine[] = [];
  #linesSaid = 0;
  #typed: string[];
  #inspected: Subject | null = null;
  #lostIn: State | null = null;
  /** The stored game, if it had to change to fit its world, until it is kept as a save: the world may yet change back. */
  #misfit: Resume | null = null;
  #rescueHasFailed = false;

  constructor(world: World, saves: SaveStore, { stored, startRoom, note }: Opening = {}) {
    this.#interpreter = new Interpreter(world, saves, startRoom);
    this.#typed = stored?.typed ?? [];
    const notes = note ? [aside(note)] : [];
    const unfinished = stored?.state.outcome === 'won' ? null : stored;
    if (!unfinished) {
      this.#show([...notes, ...this.#interpreter.run.opening]);
      return;
    }
    const changes = this.#interpreter.runs.resume(unfinished);
    if (changes.length > 0) {
      this.#misfit = unfinished;
      notes.push(aside(changesText(changes)));
    }
    const { now, surroundings } = this.#interpreter.run;
    const welcome =
      now.state.outcome === 'dead' ? 'This is where the job went wrong.' : 'You pick up where you left off.';
    this.#show([...unfinished.transcript, { tone: 'echo', text: welcome }, ...notes, ...surroundings]);
  }

  get run(): Run {
    return this.#interpreter.run;
  }

  get state(): HeistState {
    const { now, verdict } = this.#interpreter.run;
    return {
      now,
      verdict,
      transcript: this.#transcript,
      typed: this.#typed,
      inspected: this.#inspected,
      isLost: now.state === this.#lostIn,
    };
  }

  get snapshot(): Resume {
    const transcript = this.#transcript.map(({ tone, text }) => ({ tone, text }));
    return this.#misfit ?? { ...this.#interpreter.run.resumePoint, transcript, typed: this.#typed };
  }

  async send(intent: HeistIntent): Promise<HeistEvent[]> {
    if (intent.type !== 'click') {
      this.#typed = [intent.line, ...this.#typed.filter((line) => line !== intent.line)].slice(0, COMMANDS_RECALLED);
    }
    switch (intent.type) {
      case 'say':
        return this.#answer(intent.line, () => this.#interpreter.submit(intent.line));
      case 'click':
        return this.#answer(intent.label, () => this.#interpreter.obey(intent.meaning, intent.label));
      case 'set-aside':
        return [{ type: 'remembered' }];
    }
  }

  async #answer(echo: string, respond: () => Promise<Reply>): Promise<HeistEvent[]> {
    const before = this.#interpreter.run.now.state.outcome;
    const ofTheRescue = await this.#rescue();
    const { lines, requests, events, steps, understood, isLost, givesAHint } = await respond();
    if (isLost) this.#lostIn = this.#interpreter.run.now.state;
    this.#inspected = events.reduce(lastInspected, this.#inspected);
    const ofTheMap = requests.some(({ type }) => type === 'map') ? [aside(MAP_IS_OPEN)] : [];
    this.#show([{ tone: 'echo', text: echo }, ...ofTheRescue, ...lines, ...ofTheMap]);

    const { outcome } = this.#interpreter.run.now.state;
    const ending: HeistEvent[] =
      outcome === before || outcome === 'playing' ? [] : [{ type: outcome === 'won' ? 'won' : 'died' }];
    return [{ type: 'replied', events, steps, understood, givesAHint }, ...ending, ...requests];
  }

  async #rescue(): Promise<Line[]> {
    if (!this.#misfit) return [];
    const name = rescueName(this.#misfit);
    const { problem } = await writeKeepingTheOld(this.#interpreter.saves, name, saveIn(this.#misfit));
    if (!problem) {
      this.#misfit = null;
      return [aside(`Your game as it was before the world changed is kept as the save “${name}”.`)];
    }
    if (this.#rescueHasFailed) return [];
    this.#rescueHasFailed = true;
    return [
      {
        tone: 'danger',
        text: `${problem} Your game is left as it was before the world changed, and these moves are kept only once that can be stored.`,
      },
    ];
  }

  #show(lines: Line[]): void {
    const keyed = lines.map((line) => ({ ...line, key: this.#linesSaid++ }));
    this.#transcript = [...this.#transcript, ...keyed].slice(-Math.max(LINES_KEPT, keyed.length));
  }
}
