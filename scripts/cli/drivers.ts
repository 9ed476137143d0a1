import type { Mode, ModeTypes } from '../../renderer/core/mode';
import { LEVEL_NAMES } from '../../renderer/games/dragon-boom/common/content/levels';
import { puzzleMode } from '../../renderer/games/dragon-boom/common/mode';
import { boardOf } from '../../renderer/games/dragon-boom/common/rules/board-code';
import { dealBoard } from '../../renderer/games/dragon-boom/common/rules/deal';
import { boardNumbered, isRiddle, MAP_BOARDS } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { chapterNumberOf } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import type { HeroClass } from '../../renderer/games/heros-quest/common/content/rule-sets';
import { CLASSES, RULE_SET_NAMES } from '../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import type { BotLevel, Seats } from '../../renderer/games/heros-quest/common/rules/seats';
import { BOT_LEVELS } from '../../renderer/games/heros-quest/common/rules/seats';
import { matchMode } from '../../renderer/games/heros-quest/modes/match/mode';
import { adviceOn } from '../../renderer/games/heros-quest/modes/quest/bots/bot';
import { DIFFICULTY_NAMES } from '../../renderer/games/heros-quest/modes/quest/content/lands';
import { questMode } from '../../renderer/games/heros-quest/modes/quest/mode';
import { newJourney } from '../../renderer/games/heros-quest/modes/quest/rules/road';
import { advise } from '../../renderer/games/magical-arena/modes/ascent/bots/planner';
import { FIGHTER_IDS } from '../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RANKS } from '../../renderer/games/magical-arena/modes/ascent/content/tower';
import { ascentMode } from '../../renderer/games/magical-arena/modes/ascent/mode';
import { START_OPTIONS, startFrom } from './climbs';
import { oneOf, readArguments } from './command';

/** A mode as a script plays it, from one seat. */
export interface Driven<T extends ModeTypes> {
  mode: Mode<T>;
  seat: T['seat'];
  setupFor(seed: number): T['setup'];
  /** The least and the most that `new` takes, for a mode that does not take any seed. */
  seeds?: [number, number];
  /** Added to the view. */
  about?(seed: number): object;
  /** The planner's choice, where it was asked for. */
  advise?: ((state: T['state']) => T['move']) | undefined;
}

interface Driver {
  usage: string;
  /** Reads the mode's options, and hands it to `drive`. */
  start(args: string[], drive: <T extends ModeTypes>(driven: Driven<T>) => Promise<void>): Promise<void>;
}

const ADVICE = { advice: { type: 'boolean', default: false } } as const;
const SEAT = { seat: { type: 'string', default: 'ranger' } } as const;

const seatsFor = (seat: HeroClass | 'all', bots: BotLevel): Seats =>
  byClass((hero) => ({ player: hero === seat || seat === 'all' ? 'person' : bots, name: '' }));

const boom: Driver = {
  usage: 'drive boom --level <easy|medium|hard>',
  start(args, drive) {
    const { values } = readArguments(boom, args, 0, { level: { type: 'string', default: 'easy' } });
    const level = oneOf('The level', values.level, LEVEL_NAMES);
    return drive({ mode: puzzleMode, seat: 'player', setupFor: (seed) => dealBoard(level, seed).board });
  },
};

const road: Driver = {
  usage: 'drive road',
  start(args, drive) {
    readArguments(road, args, 0, {});
    return drive({
      mode: puzzleMode,
      seat: 'player',
      seeds: [1, MAP_BOARDS.length],
      setupFor: (number) => boardOf(boardNumbered(number).code),
      about(number) {
        const board = boardNumbered(number);
        return {
          number,
          chapter: chapterNumberOf(board),
          par: board.par,
          ...(isRiddle(board) && { title: board.title }),
        };
      },
    });
  },
};

const quest: Driver = {
  usage: 'drive quest --seat <ranger|mage|barbarian> --bots <easy|normal|hard> [--rules <balanced|classic>]',
  start(args, drive) {
    const { values } = readArguments(quest, args, 0, {
      ...SEAT,
      bots: { type: 'string', default: 'normal' },
      rules: { type: 'string', default: 'balanced' },
    });
    const seat = oneOf('The seat', values.seat, CLASSES);
    const seats = seatsFor(seat, oneOf('The bots’ level', values.bots, BOT_LEVELS));
    const rules = oneOf('The rules', values.rules, RULE_SET_NAMES);
    return drive({ mode: matchMode, seat, setupFor: (seed) => ({ rules, seats, seed }) });
  },
};

const journey: Driver = {
  usage: `drive journey --seat <${CLASSES.join('|')}|all> [--difficulty <${DIFFICULTY_NAMES.join('|')}>] [--advice]`,
  start(args, drive) {
    const { values } = readArguments(journey, args, 0, {
      ...SEAT,
      ...ADVICE,
      difficulty: { type: 'string', default: 'fair' },
    });
    const seat = oneOf('The seat', values.seat, [...CLASSES, 'all']);
    const difficulty = oneOf('The difficulty', values.difficulty, DIFFICULTY_NAMES);
    return drive({
      mode: questMode,
      seat,
      setupFor: (seed) => newJourney({ seats: seatsFor(seat, 'normal'), difficulty, seed, isSolo: seat === 'all' }),
      advise: values.advice ? ({ journey }) => adviceOn(journey) : undefined,
    });
  },
};

const ascent: Driver = {
  usage: `drive ascent [--fighter <${FIGHTER_IDS.join('|')}>] [--rank <1-${RANKS.length}>] [--advice]`,
  start(args, drive) {
    const { values } = readArguments(ascent, args, 0, { ...START_OPTIONS, ...ADVICE });
    const start = startFrom(values);
    return drive({
      mode: ascentMode,
      seat: 'climber',
      setupFor: (seed) => ({ ...start, seed }),
      advise: values.advice ? ({ run }) => advise(run) : undefined,
    });
  },
};

export const DRIVERS = { boom, road, quest, journey, ascent };
