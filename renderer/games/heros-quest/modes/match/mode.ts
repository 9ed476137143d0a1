import { History } from '../../../../core/history';
import { at } from '../../../../core/lists';
import type { Mode } from '../../../../core/mode';
import type { HeroClass } from '../../common/content/rule-sets';
import { RULE_SETS } from '../../common/content/rule-sets';
import { byClass, type Frame, HeroFight } from '../../common/rules/hero-fight';
import type { FightEvent, Move } from '../../common/rules/moves';
import { moveText } from '../../common/rules/moves';
import { heroView } from '../../common/view';
import { type BotView, botViewOf, chooseMove } from './bots/bot';
import { firstFrame, nextFrame, replay } from './rules/frames';
import type { Match, Setup } from './schema';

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
  return { match, frames, latest, botView: botViewOf(match.setup, latest, frames) };
}

export interface Matching {
  setup: Setup;
  state: MatchState;
  snapshot: Match;
  move: Move;
  event: FightEvent;
  seat: HeroClass;
}

/** What has happened since that hero's last move began. */
function logFor(seat: HeroClass, frames: Frame[]): FightEvent[] {
  const own = frames.findLastIndex((_, place) => frames[place - 1]?.position.turn === seat);
  return frames.slice(Math.max(0, own)).flatMap(({ events }) => events);
}

/** The three-way fight alone. */
export const matchMode: Mode<Matching> = {
  start: (setup) => stateOf({ setup, moves: [] }, [firstFrame(setup)]),
  turnOf: ({ latest: { position } }) => (position.winner ? null : position.turn),
  movesOf: ({ match, latest }) => new HeroFight(RULE_SETS[match.setup.rules], latest.position).legalMoves,
  moveText,
  play({ match, frames, latest }, move) {
    const next = nextFrame(match.setup, latest, move);
    if (!next) throw new Error(`A refused move was played: ${moveText(move)}`);
    return { state: stateOf({ ...match, moves: [...match.moves, move] }, [...frames, next]), events: next.events };
  },
  automaticMove: ({ botView }) => botView && chooseMove(botView),
  outcomeFor({ latest: { position } }, seat) {
    if (position.heroes[seat].health.value === 0) return 'lost';
    return position.winner ? 'won' : 'playing';
  },
  viewFor(
    {
      frames,
      latest: {
        position: { round, heroes },
      },
    },
    seat,
  ) {
    return { seat, round, heroes: byClass((hero) => heroView(hero, heroes[hero])), log: logFor(seat, frames) };
  },
  snapshotOf: ({ present }) => present.match,
  restore({ setup, moves }) {
    const frames = replay(setup, moves);
    return History.of(stateOf({ setup, moves: moves.slice(0, frames.length - 1) }, frames));
  },
};
