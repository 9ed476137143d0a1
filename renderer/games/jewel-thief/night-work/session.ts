import type { Session } from '../../../core/session';
import { Situation, type State } from '../rules/state';
import { type HeistEvent, type HeistIntent, HeistSession, type HeistState } from '../session/heist';
import type { Step } from '../session/reply';
import type { SaveStore } from '../session/save-store';
import { worldOf } from './job-world';
import type { Attempt, Conduct, Job, Result } from './schema';
import { resultOf } from './stars';
import { adviceText, NO_SAVES } from './text/play';
import { footprintOf } from './trail';

export type JobIntent = HeistIntent | { type: 'advised'; commands: string[] };

export interface JobState extends HeistState, Pick<Attempt, 'job' | 'conduct' | 'hadAHint'> {
  /** Set once it is won, which is final. */
  result: Result | null;
  /** Once it is won, the states that led there. A job that was resumed may lack the earliest. */
  states: State[];
}

const CLEAN: Conduct = { turns: 0, wasSeen: false, trail: [] };

export const attemptAt = (job: Job, hadAHint = false): Attempt => ({ job, game: null, conduct: CLEAN, hadAHint });

/** `first` tells this sitting's runs from the stored one. */
function noSaves(first: number): SaveStore {
  let runs = first;
  return {
    lasts: false,
    write: async () => ({ problem: NO_SAVES }),
    read: async () => ({ value: null, problem: NO_SAVES }),
    delete: async () => ({ problem: null }),
    list: async () => [],
    newRunId: () => String(++runs),
  };
}

/** A heist like any other, with an account kept of what undo does not take back: the turns spent, and being seen. */
export class JobSession implements Session<JobState, JobIntent, HeistEvent, Attempt> {
  readonly #job: Job;
  readonly #heist: HeistSession;
  /** By run, since a restart begins a clean account, and undoing it brings the old one back. */
  readonly #conducts = new Map<string, Conduct>();
  #hadAHint: boolean;

  constructor({ job, game, conduct, hadAHint }: Attempt) {
    this.#job = job;
    this.#heist = new HeistSession(worldOf(job.files), noSaves(Number(game?.run ?? 0)), { stored: game });
    this.#hadAHint = hadAHint;
    if (game) this.#conducts.set(this.#heist.run.id, conduct);
  }

  #conductOf(run: string, start: State): Conduct {
    const { world } = this.#heist.run;
    return this.#conducts.get(run) ?? { ...CLEAN, trail: [footprintOf(new Situation(world, start))] };
  }

  get #conduct(): Conduct {
    const { id, now } = this.#heist.run;
    const conduct = this.#conductOf(id, now.state);
    return { ...conduct, trail: conduct.trail.filter(({ clock }) => clock <= now.state.clock) };
  }

  #charge({ run, from, to }: Step): void {
    const { turns, wasSeen, trail } = this.#conductOf(run, from);
    this.#conducts.set(run, {
      turns: turns + to.clock - from.clock,
      wasSeen: wasSeen || to.marks.has('seen:thief'),
      trail: [
        ...trail.filter(({ clock }) => clock <= from.clock),
        footprintOf(new Situation(this.#heist.run.world, to)),
      ],
    });
  }

  get state(): JobState {
    const { state } = this.#heist;
    const standing = { job: this.#job, conduct: this.#conduct, hadAHint: this.#hadAHint };
    if (state.now.state.outcome !== 'won') return { ...state, ...standing, result: null, states: [] };
    return { ...state, ...standing, result: resultOf(standing, state.now), states: this.#heist.run.states };
  }

  get snapshot(): Attempt | null {
    const { job, conduct, hadAHint, result } = this.state;
    return result ? null : { job, game: this.#heist.snapshot, conduct, hadAHint };
  }

  async send(intent: JobIntent): Promise<HeistEvent[]> {
    if (this.#heist.run.now.state.outcome === 'won') return [];
    const events = await this.#heist.send(
      intent.type === 'advised'
        ? { type: 'click', label: 'hint', meaning: { type: 'remark', text: adviceText(intent.commands) } }
        : intent,
    );
    const replies = events.filter((event) => event.type === 'replied');
    this.#hadAHint ||= intent.type === 'advised' ? intent.commands.length > 0 : replies.some((each) => each.givesAHint);
    for (const step of replies.flatMap(({ steps }) => steps)) this.#charge(step);
    return events;
  }
}
