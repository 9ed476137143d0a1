import type { GameEvent } from '../rules/events';
import type { Line, Tone } from '../rules/lines';
import type { State } from '../rules/state';

/** What only the window or the command line can do. */
export type Request = { type: 'map'; floor: string | null } | { type: 'saves' | 'quit' };

export interface Step {
  /** The run that it was played in. A line with a restart in it has more than one. */
  run: string;
  from: State;
  to: State;
}

export class Reply {
  readonly lines: Line[] = [];
  /** What the lines tell of, for sounds and records. */
  readonly events: GameEvent[] = [];
  /** Each turn that was played. */
  readonly steps: Step[] = [];
  readonly requests: Request[] = [];
  /** Whether the rest of the line's commands are dropped. */
  stopped = false;
  /** False when some of the line was taken neither as a command nor as an answer. */
  understood = true;
  /** Whether it says that the game, though it goes on, cannot be won. */
  isLost = false;
  givesAHint = false;

  add(lines: Line[]): this {
    for (const line of lines) this.lines.push(line);
    return this;
  }

  say(text: string, tone: Tone = 'text'): this {
    return this.add([{ tone, text }]);
  }

  stop(text: string, tone: Tone = 'refusal'): this {
    this.stopped = true;
    return this.say(text, tone);
  }

  request(request: Request): this {
    this.requests.push(request);
    return this;
  }
}
