import { at, bestOf, mean, range } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { seededDice } from '../../../common/rules/dice';
import { FLOORS } from '../content/tower';
import { buildOf, type Climber, healthOf, matchupOf, restFor } from '../rules/matchup';
import { championsLeft, fightOf, foeOn, type Move, movesOf } from '../rules/run';
import { TowerFight } from '../rules/tower-fight';
import type { Foe, Run, Way } from '../schema';
import { paceOf, Tactician } from './tactician';

/** Imagined fights for each build that is weighed, and for each way. */
const TRIALS = { build: 14, way: 6 };
/** In health, for each fight still to come. */
const PRIZES: Record<Way['stop'], number> = { rest: 0, forge: 4, crown: 5 };

/** The health lost in an imagined fight, with what a lost one would have gone on to cost. The dice are the trial's own, and not the run's. */
function lossIn(climber: Climber, foe: Foe, trial: number): number {
  const matchup = matchupOf(climber, foe);
  // Two streams, so that builds that use their tools differently still meet the same rounds.
  const [rounds, tools] = [seededDice(Random.forStep(trial, 0)), seededDice(Random.forStep(trial, 1))];
  const usualWounds = Math.round(matchup.builds.a.health * (trial % 2 ? 0.25 : 0.45));
  let fight = TowerFight.begin(matchup, usualWounds, rounds);
  const pace = paceOf(fight);
  while (!fight.winner) {
    const { move } = at(new Tactician(fight, pace).weighMoves(), 0);
    fight = move.type === 'place' ? fight.afterPlacing(move, rounds) : fight.afterHandling(move, tools);
  }
  return fight.clash.sides.a.wounds - usualWounds + (fight.foe.health * pace.cost) / pace.dealt;
}

/** The health that a build can expect to lose in a fight a little higher up. */
function lossAhead(climber: Climber): number {
  const ahead = { ...climber, floor: Math.min(FLOORS.length - 1, climber.floor + 2) };
  const champions = championsLeft(climber).reverse();
  return mean(
    range(TRIALS.build).map((trial) =>
      lossIn(ahead, { champion: at(champions, trial % champions.length), isCrowned: false }, trial),
    ),
  );
}

function worthOfWay(climber: Climber, way: Way): number {
  const loss = mean(range(TRIALS.way).map((trial) => lossIn(climber, foeOn(way), trial)));
  const left = healthOf(climber) + (way.stop === 'rest' ? restFor(climber) : 0) - loss;
  const danger = Math.max(0, 20 + 0.7 * loss - left);
  const fightsHelped = FLOORS.length - climber.floor - Number(way.stop === 'crown');
  return 0.5 * left - 2 * danger + PRIZES[way.stop] * fightsHelped;
}

function worthBetweenFights(climber: Climber, move: Move): number {
  if (move.type === 'go') return worthOfWay(climber, move.way);
  if (move.type === 'take') return -lossAhead({ ...climber, relics: [...climber.relics, move.relic] });
  if (move.type !== 'forge') return 0;
  const forged = { ...climber, forged: [...climber.forged, move.stat] };
  return buildOf(forged).health - lossAhead(forged) * (FLOORS.length - climber.floor);
}

/** The planner's choice, from what a player sees. The run must not be over. */
export function advise(run: Run): Move {
  const fight = run.stage.kind === 'fight' && fightOf(run);
  if (fight) return at(new Tactician(fight).weighMoves(), 0).move;
  return bestOf(movesOf(run), (move) => worthBetweenFights(run, move));
}
