import type { Build } from '../../../common/rules/player';
import { STATS } from '../../../common/rules/player';
import { EVENTS } from '../content/events';
import type { RelicId } from '../content/relics';
import type { Cut, Run, Ware, Way } from '../schema';
import { canBuy, canChoose } from './bargains';
import { matchupOf } from './climber';
import type { Handling } from './tools';
import type { Placing } from './tower-fight';
import { TowerFight } from './tower-fight';
export type FightMove = Placing | Handling;
export type Move =
  | FightMove
  | { type: 'go'; way: Way }
  | { type: 'forge'; stat: keyof Build }
  | { type: 'recut'; cut: Cut }
  | { type: 'buy'; ware: Ware }
  | { type: 'leave' }
  | { type: 'choose'; choice: number }
  | { type: 'take'; relic: RelicId };

export const isFightMove = (move: Move): move is FightMove => move.type === 'place' || 'die' in move;

/** The fight that is going on, or has just ended. */
export function fightOf(run: Run): TowerFight | null {
  const { stage } = run;
  return 'fight' in stage ? new TowerFight(matchupOf(run, stage.foe), stage.fight) : null;
}

/** Every move that the stage offers, even those that the climber cannot pay for. */
export function movesShown(run: Run): Move[] {
  const { stage } = run;
  switch (stage.kind) {
    case 'ways':
      return stage.ways.map((way) => ({ type: 'go', way }));
    case 'forge':
      return STATS.map((stat) => ({ type: 'forge', stat }));
    case 'recut':
      return stage.cuts.map((cut) => ({ type: 'recut', cut }));
    case 'shop':
      return [...stage.wares.map((ware): Move => ({ type: 'buy', ware })), { type: 'leave' }];
    case 'event':
      return EVENTS[stage.event].choices.map((_, choice) => ({ type: 'choose', choice }));
    case 'spoils':
      return stage.offers.map((relic) => ({ type: 'take', relic }));
    case 'fight': {
      const fight = new TowerFight(matchupOf(run, stage.foe), stage.fight);
      return [...fight.placings, ...fight.handlings];
    }
    default:
      return [];
  }
}

export function movesOf(run: Run): Move[] {
  const { stage } = run;
  return movesShown(run).filter((move) => {
    if (move.type === 'buy') return canBuy(run, move.ware);
    return move.type !== 'choose' || (stage.kind === 'event' && canChoose(run, stage, move.choice));
  });
}

/** Tells a move from every other, and is what a script types for it. */
export function moveText(move: Move): string {
  switch (move.type) {
    case 'go':
      return `${move.way.stop} ${move.way.champion}`;
    case 'forge':
      return `forge ${move.stat}`;
    case 'recut':
      return `recut ${move.cut.from} ${move.cut.to}`;
    case 'buy':
      return `buy ${move.ware.kind === 'relic' ? move.ware.relic : move.ware.kind}`;
    case 'choose':
      return `choose ${move.choice}`;
    case 'take':
      return `take ${move.relic}`;
    case 'place':
      return `strike ${move.strike} guard ${move.guard}`;
    case 'jinx':
    case 'leave':
      return move.type;
    default:
      return `${move.type} ${move.die}`;
  }
}
