import { at } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { hardMove } from '../../../common/bots/hard';
import { easyMove, normalMove } from '../../../common/bots/normal';
import type { Witnessed } from '../../../common/bots/styles';
import { RULE_SETS, type RuleSetName } from '../../../common/content/rule-sets';
import type { Frame } from '../../../common/rules/hero-fight';
import { HeroFight, type Position } from '../../../common/rules/hero-fight';
import type { Move } from '../../../common/rules/moves';
import type { BotLevel } from '../../../common/rules/seats';
import type { Setup } from '../schema';

/** All that a bot is told. The match's seed is not in it, so it cannot know the coming dice. */
export interface BotView {
  level: BotLevel;
  rules: RuleSetName;
  position: Position;
  /** The latest moves, by which Hard judges how its rivals play. */
  past?: Witnessed[];
  /** Seeds the bot's own imagination. */
  ownSeed: number;
}

const FRAMES_RECALLED = 40;

function witnessedIn(frames: Frame[]): Witnessed[] {
  return frames.slice(1).flatMap(({ move }, place) => (move ? { position: at(frames, place).position, move } : []));
}

/** `frames` are those so far, up to this one. Null when it is a person's turn, or nobody's. */
export function botViewOf(
  { rules, seats, seed }: Setup,
  { number, position }: Frame,
  frames: Frame[] = [],
): BotView | null {
  const level = seats[position.turn].player;
  if (level === 'person' || position.winner) return null;
  // The dice use the steps from 0 upward.
  return {
    level,
    rules,
    position,
    ...(level === 'hard' && { past: witnessedIn(frames.slice(-FRAMES_RECALLED)) }),
    ownSeed: Random.forStep(seed, -2 - number).between(0, 2 ** 31 - 1),
  };
}

export function chooseMove({ level, rules, position, past, ownSeed }: BotView): Move {
  const random = Random.fromSeed(ownSeed);
  if (level === 'hard') return hardMove(RULE_SETS[rules], position, random, past);
  return (level === 'easy' ? easyMove : normalMove)(new HeroFight(RULE_SETS[rules], position), random);
}
