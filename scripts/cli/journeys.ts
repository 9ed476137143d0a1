import { range } from '../../renderer/core/lists';
import { CLASSES } from '../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { BOT_LEVELS } from '../../renderer/games/heros-quest/common/rules/seats';
import { chooseJourneyMove, viewAs } from '../../renderer/games/heros-quest/modes/quest/bots/bot';
import { STAND_INS, type StandIn } from '../../renderer/games/heros-quest/modes/quest/bots/habits';
import { playedOut, winsTheFight } from '../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { DIFFICULTY_NAMES } from '../../renderer/games/heros-quest/modes/quest/content/lands';
import { SKILL_IDS } from '../../renderer/games/heros-quest/modes/quest/content/skills';
import { dailyEncounter } from '../../renderer/games/heros-quest/modes/quest/rules/daily';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

const PLAYERS = ['random', 'habit', ...BOT_LEVELS] as const;

function standInFor(player: (typeof PLAYERS)[number]): StandIn {
  if (player === 'random' || player === 'habit') return STAND_INS[player];
  return (journey, hero) => chooseJourneyMove(viewAs(player, hero, journey));
}

export const journeys: Command = {
  usage: `journeys <${PLAYERS.join('|')}> [--seat <class|all>] [--difficulty D] [--journeys N] [--seed N]`,
  purpose: 'Play the Quest with that player in one seat and Normal companions, or in every seat, and print JSON.',
  run(args) {
    const { positionals, values } = readArguments(journeys, args, 1, {
      seat: { type: 'string', default: 'all' },
      difficulty: { type: 'string', default: 'fair' },
      journeys: { type: 'string', default: '100' },
      seed: { type: 'string' },
    });
    const player = oneOf('The player', positionals[0], PLAYERS);
    const seat = oneOf('The seat', values.seat, [...CLASSES, 'all']);
    const difficulty = oneOf('The difficulty', values.difficulty, DIFFICULTY_NAMES);
    const firstSeed = seedFrom(values.seed, 1);
    const measured = CLASSES.filter((hero) => seat === 'all' || hero === seat);
    // The measured player sits as a person does, and so leads at forks and tales.
    const seats = byClass((hero) => ({
      player: measured.includes(hero) ? ('person' as const) : ('normal' as const),
      name: '',
    }));
    const standIn = standInFor(player);

    const ends = range(wholeNumber('The number of journeys', values.journeys, 1, 1_000_000)).map((nth) =>
      playedOut({ seats, difficulty, seed: firstSeed + nth }, standIn),
    );
    const victors = ends.flatMap(({ stage }) => (stage.kind === 'finale' ? stage.winner : []));
    const learnt = ends.flatMap(({ party }) => measured.flatMap((hero) => party[hero].skills));
    console.log(
      JSON.stringify({
        journeys: ends.length,
        lastFights: victors.length,
        wins: byClass((hero) => victors.filter((victor) => victor === hero).length),
        meanMoves: ends.reduce((total, { movesMade }) => total + movesMade, 0) / ends.length,
        learnt: Object.fromEntries(SKILL_IDS.map((skill) => [skill, learnt.filter((each) => each === skill).length])),
      }),
    );
  },
};

/** 4 January 2027. */
const FIRST_MONDAY = 20_822;

export const encounters: Command = {
  usage: `encounters <${PLAYERS.join('|')}> [--weeks N]`,
  purpose: 'Play the daily encounters of 2027 onward, and print how many were won on each weekday, from Monday.',
  run(args) {
    const { positionals, values } = readArguments(encounters, args, 1, { weeks: { type: 'string', default: '52' } });
    const standIn = standInFor(oneOf('The player', positionals[0], PLAYERS));
    const weeks = wholeNumber('The number of weeks', values.weeks, 1, 10_000);
    const winsOn = (weekday: number): number =>
      range(weeks).filter((week) => winsTheFight(dailyEncounter(FIRST_MONDAY + 7 * week + weekday), standIn)).length;
    console.log(JSON.stringify({ weeks, wins: range(7).map(winsOn) }));
  },
};
