import { at, range } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import type { Climber } from '../rules/climber';
import { matchupOf } from '../rules/climber';
import type { Matchup } from '../rules/tower-fight';
import { TowerFight } from '../rules/tower-fight';
import type { Foe } from '../schema';
import { placingOf, Tactician } from './tactician';

/** Enough that nobody falls in an imagined fight, so that its whole cost is seen. */
const RESERVE = 2000;

/** What an imagined fight costs in health. Its dice are the trial's own, and owe nothing to the climb's seed. */
function lossIn(matchup: Matchup, trial: number): number {
  // Two streams, so that builds which use their tools differently still meet the same hands.
  const [hands, tools] = [Random.forStep(trial, 0), Random.forStep(trial, 1)];
  const { health } = matchup.builds.a;
  // Every other trial is fought hurt, for the relics that care.
  const wounds = trial % 2 ? health : RESERVE + health;
  const builds = { ...matchup.builds, a: { ...matchup.builds.a, health: 2 * RESERVE + health } };
  let fight = TowerFight.begin({ ...matchup, builds }, wounds, hands);
  while (!fight.winner) {
    const tactician = new Tactician(fight);
    const handling = tactician.handling();
    if (handling) fight = fight.afterHandling(handling, tools);
    else
      for (const pair of tactician.plan().pairs) if (!fight.winner) fight = fight.afterPlacing(placingOf(fight, pair));
    fight = fight.withAHand(hands);
  }
  return fight.snapshot.sides.a.wounds - wounds;
}

/** The costs of so many imagined fights, against each of these in turn. */
export function lossesAgainst(climber: Climber, foes: Foe[], trials: number): number[] {
  const matchups = foes.map((foe) => matchupOf(climber, foe));
  return range(trials).map((trial) => lossIn(at(matchups, trial % matchups.length), trial));
}

/** What a well-played fight is likely to cost: about three in five come between the two. */
export interface Forecast {
  least: number;
  most: number;
}

export function forecastOf(climber: Climber, foe: Foe): Forecast {
  const losses = lossesAgainst(climber, [foe], 14).sort((a, b) => a - b);
  return { least: Math.max(0, at(losses, 2)), most: Math.max(0, at(losses, 11)) };
}
