import { at, bestOf, mean, range } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { STATS } from '../../../common/rules/player';
import { FORGINGS } from '../content/tower';
import type { Climber } from '../rules/climber';
import { matchupOf, restFor, withGains } from '../rules/climber';
import { foeOn } from '../rules/run';
import type { Matchup } from '../rules/tower-fight';
import { TowerFight } from '../rules/tower-fight';
import type { Foe, Way } from '../schema';
import { placingOf, Tactician } from './tactician';

/** Enough that nobody falls in an imagined fight, so that its whole cost is seen. */
const RESERVE = 2000;

/** The end of a well-played fight. Its dice are the trial's own, and owe nothing to the climb's seed. */
function imagined(matchup: Matchup, wounds: number, trial: number): TowerFight {
  // Two streams, so that builds which use their tools differently still meet the same hands.
  const [hands, tools] = [Random.forStep(trial, 0), Random.forStep(trial, 1)];
  let fight = TowerFight.begin(matchup, wounds, hands);
  while (!fight.winner) {
    const tactician = new Tactician(fight);
    const handling = tactician.handling();
    if (handling) fight = fight.afterHandling(handling, tools);
    else
      for (const pair of tactician.plan().pairs) if (!fight.winner) fight = fight.afterPlacing(placingOf(fight, pair));
    fight = fight.withAHand(hands);
  }
  return fight;
}

/** What an imagined fight costs in health. */
function lossIn(matchup: Matchup, trial: number): number {
  const { health } = matchup.builds.a;
  // Every other trial is fought hurt, for the relics that care.
  const wounds = trial % 2 ? health : RESERVE + health;
  const builds = { ...matchup.builds, a: { ...matchup.builds.a, health: 2 * RESERVE + health } };
  return imagined({ ...matchup, builds }, wounds, trial).snapshot.sides.a.wounds - wounds;
}

/** The costs of so many imagined fights, against each of these in turn. */
export function lossesAgainst(climber: Climber, foes: Foe[], trials: number): number[] {
  const matchups = foes.map((foe) => matchupOf(climber, foe));
  return range(trials).map((trial) => lossIn(at(matchups, trial % matchups.length), trial));
}

/** How the fight beyond a way goes when it is well played, from the health that the climber would bring to it. */
export interface Forecast {
  fights: number;
  wins: number;
  /** After the middling win. */
  healthLeft: number;
}

const FIGHTS = { forecast: 20, forging: 6 };

function healthsAfter(climber: Climber, foe: Foe, trials: number[]): number[] {
  const matchup = matchupOf(climber, foe);
  return trials.map((trial) => imagined(matchup, climber.wounds, trial).you.health);
}

/** Rested, or with the stat forged that serves best in this fight. Wares, bargains and recuts are not yet known. */
function havingTaken(climber: Climber, way: Way): Climber {
  if (way.stop === 'rest') return { ...climber, wounds: climber.wounds - restFor(climber) };
  if (way.stop !== 'forge') return climber;
  // On other dice than the forecast's, which would flatter whichever stat had been lucky with them.
  const trials = range(FIGHTS.forging).map((trial) => FIGHTS.forecast + trial);
  const forgings = STATS.map((stat) => withGains(climber, { [stat]: FORGINGS[stat] }));
  return bestOf(forgings, (forged) => mean(healthsAfter(forged, foeOn(way), trials)));
}

export function forecastOf(climber: Climber, way: Way): Forecast {
  const healths = healthsAfter(havingTaken(climber, way), foeOn(way), range(FIGHTS.forecast));
  const wins = healths.filter((health) => health > 0).sort((a, b) => a - b);
  return { fights: healths.length, wins: wins.length, healthLeft: wins[Math.floor(wins.length / 2)] ?? 0 };
}
