import { at } from '../../../core/lists';
import type { Session } from '../../../core/session';
import { type BotView, viewFor } from '../bots/bot';
import type { Match } from '../contract';
import { type Frame, nextFrame, replay } from '../rules/match';
import type { Move, QuestEvent } from '../rules/moves';

export interface MatchState {
  match: Match;
  /** Every position so far, for the log and the replay. */
  frames: Frame[];
  latest: Frame;
  /** What the bot whose turn it is may see, if it is a bot's. */
  botView: BotView | null;
}

function stateOf(match: Match, frames: Frame[]): MatchState {
  const latest = at(frames, frames.length - 1);
  return { match, frames, latest, botView: viewFor(match.setup, latest, frames) };
}

/** A three-way fight. People and bots send their moves alike. */
export class MatchSession implements Session<MatchState, Move, QuestEvent, Match> {
  #state: MatchState;

  constructor({ setup, moves }: Match) {
    const frames = replay(setup, moves);
    this.#state = stateOf({ setup, moves: moves.slice(0, frames.length - 1) }, frames);
  }

  get state(): MatchState {
    return this.#state;
  }

  get snapshot(): Match | null {
    return this.#state.latest.position.winner ? null : this.#state.match;
  }

  send(move: Move): QuestEvent[] {
    const { match, frames, latest } = this.#state;
    const next = nextFrame(match.setup, latest, move);
    if (!next) return [];
    this.#state = stateOf({ ...match, moves: [...match.moves, move] }, [...frames, next]);
    return next.events;
  }
}
