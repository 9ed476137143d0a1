import { at, bestOf, mean } from '../../../../../core/lists';
import { FIGHTERS } from '../content/fighters';
import { FLOORS, FORGINGS, PRICES, SALVE } from '../content/tower';
import { afterBuying, afterTerms, withRelic } from '../rules/bargains';
import type { Climber } from '../rules/climber';
import { buildOf, healingOf, healthOf, restFor, withGains } from '../rules/climber';
import type { Move } from '../rules/moves';
import { fightOf, movesOf } from '../rules/moves';
import { championsOn, foeOn } from '../rules/run';
import type { Run, Way } from '../schema';
import { lossesAgainst } from './forecast';
import { bestMoveIn } from './tactician';

/** Imagined fights for each build that is weighed, and for each way. */
const TRIALS = { build: 8, way: 3 };
/** As a share of what each fight still to come would cost. */
const PRIZES: Record<Way['stop'], number> = { rest: 0, forge: 0.24, crown: 0.22, event: 0.15, shop: 0 };
const SHARE_FOR_A_COIN = 0.0045;
/** What a point of health now is worth, against a point that later fights would cost. */
const HEALTH_NOW = 1;

const fightsLeft = ({ floor }: Climber): number => FLOORS.length - floor;

/** The health that a build can expect to lose in a fight a little higher up. */
function lossAhead(climber: Climber): number {
  const ahead = { ...climber, floor: Math.min(FLOORS.length - 1, climber.floor + 2) };
  return mean(
    lossesAgainst(
      ahead,
      championsOn(ahead).map((champion) => ({ champion, isCrowned: false })),
      TRIALS.build,
    ),
  );
}

/** Grows steeply as a fight's likely cost comes near to the health that is left. */
const dangerOf = (health: number, loss: number): number => 3 * Math.max(0, 12 + 1.8 * loss - health);

function worthOfWay(climber: Climber, way: Way): number {
  const loss = mean(lossesAgainst(climber, [foeOn(way)], TRIALS.way));
  const salve = way.stop === 'shop' && climber.gold >= PRICES.salve ? healingOf(climber, SALVE) : 0;
  const health = healthOf(climber) + (way.stop === 'rest' ? restFor(climber) : salve);
  const share = PRIZES[way.stop] + (way.stop === 'shop' ? SHARE_FOR_A_COIN * climber.gold : 0);
  const usualLoss = 0.35 * FIGHTERS[climber.fighter].build.health;
  const prize = share * usualLoss * (fightsLeft(climber) - Number(way.stop === 'crown'));
  return HEALTH_NOW * (health - loss) - dangerOf(health, loss) + prize;
}

/** Of a climber who is about to fight, or to go on up. */
function worthOf(climber: Climber): number {
  const [loss, health] = [lossAhead(climber), healthOf(climber)];
  const hasPedlarAhead = FLOORS.slice(climber.floor + 1).some(({ hasPedlar }) => hasPedlar);
  const room = 0.08 * buildOf(climber).health * (fightsLeft(climber) - 1);
  return (
    HEALTH_NOW * health +
    room -
    fightsLeft(climber) * loss -
    dangerOf(health, 0.7 * loss) +
    (hasPedlarAhead ? 0.3 * climber.gold : 0)
  );
}

function worthBetweenFights(run: Run, move: Move): number {
  const { stage } = run;
  switch (move.type) {
    case 'go':
      return worthOfWay(run, move.way);
    case 'take':
      return worthOf(withRelic(run, move.relic));
    case 'forge':
      return worthOf(withGains(run, { [move.stat]: FORGINGS[move.stat] }));
    case 'recut':
      return worthOf({ ...run, cuts: [...run.cuts, move.cut] });
    case 'buy':
      return worthOf(afterBuying(run, move.ware));
    default:
      return worthOf(stage.kind === 'event' && move.type === 'choose' ? afterTerms(run, stage, move.choice) : run);
  }
}

/** The planner's choice, from what a player sees. The run must not be over. */
export function advise(run: Run): Move {
  const fight = run.stage.kind === 'fight' && fightOf(run);
  if (fight) return bestMoveIn(fight);
  const moves = movesOf(run);
  return moves.length === 1 ? at(moves, 0) : bestOf(moves, (move) => worthBetweenFights(run, move));
}
