import { at } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { CHAMPION_IDS, type ChampionId } from '../../../common/content/champions';
import { seededDice } from '../../../common/rules/dice';
import { type Build, STATS } from '../../../common/rules/player';
import { RELIC_IDS, RELICS, type RelicId } from '../content/relics';
import { FLOORS } from '../content/tower';
import type { Foe, Run, Start, Way } from '../schema';
import { buildOf, type Climber, foeBuildOf, matchupOf, restFor } from './matchup';
import type { Handling } from './tools';
import { type Placing, TowerFight } from './tower-fight';

export type FightMove = Placing | Handling;
export type Move =
  FightMove | { type: 'go'; way: Way } | { type: 'forge'; stat: keyof Build } | { type: 'take'; relic: RelicId };

const OFFERS = 3;
const RARE_OFFERS = 2;

/** Each draw has a stream of its own, fixed by the seed and the floor, so no restart can change what comes. */
const DRAWS = { ways: 0, spoils: 1, firstRoll: 2, perFloor: 10_000 };
const chanceFor = ({ seed, floor }: Pick<Run, 'seed' | 'floor'>, draw: number): Random =>
  Random.forStep(seed, floor * DRAWS.perFloor + draw);

export const isTopFloor = ({ floor }: Climber): boolean => floor === FLOORS.length - 1;
export const isOver = ({ stage }: Run): boolean => stage.kind === 'won' || stage.kind === 'lost';
export const isFightMove = (move: Move): move is FightMove => move.type === 'place' || 'die' in move;
export const foeOn = ({ stop, champion }: Way): Foe => ({ champion, isCrowned: stop === 'crown' });

export function championsLeft({ beaten }: Climber): ChampionId[] {
  return CHAMPION_IDS.filter((champion) => !beaten.includes(champion));
}

/** The last champion waits at the top. The others are met in the order that the player chooses. */
function waysUp(run: Run): Way[] {
  const left = championsLeft(run);
  const waiting = isTopFloor(run) ? left : chanceFor(run, DRAWS.ways).shuffled(left.slice(0, -1));
  const stops: Way['stop'][] = isTopFloor(run) ? ['rest', 'forge'] : ['rest', 'forge', 'crown'];
  return stops.map((stop, place) => ({ stop, champion: at(waiting, place % waiting.length) }));
}

function spoilsOf(run: Run, { isCrowned }: Foe): RelicId[] {
  const isOfUse = (relic: RelicId): boolean =>
    !run.relics.includes(relic) && (RELICS[relic].needs?.some((id) => run.relics.some((own) => own === id)) ?? true);
  const hoard = chanceFor(run, DRAWS.spoils).shuffled(RELIC_IDS).filter(isOfUse);
  const rare = hoard.filter((relic) => RELICS[relic].isRare).slice(0, isCrowned ? RARE_OFFERS : 0);
  return [...rare, ...hoard.filter((relic) => !RELICS[relic].isRare)].slice(0, OFFERS);
}

function fighting(run: Omit<Run, 'stage'>, foe: Foe): Run {
  const { clash } = TowerFight.begin(matchupOf(run, foe), run.wounds, seededDice(chanceFor(run, DRAWS.firstRoll)));
  return { ...run, stage: { kind: 'fight', foe, clash, movesMade: 0 } };
}

export function newRun(start: Start): Run {
  const climber = { ...start, floor: 0, wounds: 0, forged: [], relics: [], beaten: [], rounds: 0 };
  return fighting(climber, { champion: CHAMPION_IDS[0], isCrowned: false });
}

/** The fight that is going on, or has just ended. */
export function fightOf(run: Run): TowerFight | null {
  const { stage } = run;
  return 'clash' in stage ? new TowerFight(matchupOf(run, stage.foe), stage.clash) : null;
}

/** A stored run under today's numbers, which must not fell anybody who was left standing. */
export function refitted(run: Run): Run {
  const { stage } = run;
  const survivable = (wounds: number, { health }: Build): number => Math.min(wounds, health - 1);
  const wounds = survivable(run.wounds, buildOf(run));
  if (stage.kind !== 'fight') return { ...run, wounds };
  const { a, b } = stage.clash.sides;
  const sides = {
    a: { ...a, wounds: survivable(a.wounds, buildOf(run)) },
    b: { ...b, wounds: survivable(b.wounds, foeBuildOf(run, stage.foe)) },
  };
  return { ...run, wounds, stage: { ...stage, clash: { ...stage.clash, sides } } };
}

export function movesOf(run: Run): Move[] {
  const { stage } = run;
  if (stage.kind === 'ways') return stage.ways.map((way) => ({ type: 'go', way }));
  if (stage.kind === 'forge') return STATS.map((stat) => ({ type: 'forge', stat }));
  if (stage.kind === 'spoils') return stage.offers.map((relic) => ({ type: 'take', relic }));
  const fight = stage.kind === 'fight' && fightOf(run);
  return fight ? [...fight.placings, ...fight.handlings] : [];
}

/** Tells a move from every other, and is what a script types for it. */
export function moveText(move: Move): string {
  switch (move.type) {
    case 'go':
      return `${move.way.stop} ${move.way.champion}`;
    case 'forge':
      return `forge ${move.stat}`;
    case 'take':
      return `take ${move.relic}`;
    case 'place':
      return `strike ${move.strike} guard ${move.guard}`;
    case 'jinx':
      return 'jinx';
    default:
      return `${move.type} ${move.die}`;
  }
}

function afterFightMove(
  run: Run,
  { foe, clash: before, movesMade }: Extract<Run['stage'], { kind: 'fight' }>,
  move: FightMove,
): Run {
  const fight = new TowerFight(matchupOf(run, foe), before);
  const dice = seededDice(chanceFor(run, DRAWS.firstRoll + 1 + movesMade));
  const { clash, winner } = move.type === 'place' ? fight.afterPlacing(move, dice) : fight.afterHandling(move, dice);
  if (!winner) return { ...run, stage: { kind: 'fight', foe, clash, movesMade: movesMade + 1 } };

  const fought = { ...run, wounds: clash.sides.a.wounds, rounds: run.rounds + clash.round };
  if (winner === 'b') return { ...fought, stage: { kind: 'lost', foe, clash } };
  return {
    ...fought,
    beaten: [...run.beaten, foe.champion],
    stage: isTopFloor(run) ? { kind: 'won', foe, clash } : { kind: 'spoils', foe, clash, offers: spoilsOf(run, foe) },
  };
}

/** Takes one of `movesOf(run)`. */
export function afterMove(run: Run, move: Move): Run {
  const { stage } = run;
  if (move.type === 'take') {
    const upstairs = { ...run, relics: [...run.relics, move.relic], floor: run.floor + 1 };
    return { ...upstairs, stage: { kind: 'ways', ways: waysUp(upstairs) } };
  }
  if (move.type === 'go') {
    const foe = foeOn(move.way);
    if (move.way.stop === 'forge') return { ...run, stage: { kind: 'forge', foe } };
    return fighting({ ...run, wounds: run.wounds - (move.way.stop === 'rest' ? restFor(run) : 0) }, foe);
  }
  if (move.type === 'forge')
    return stage.kind === 'forge' ? fighting({ ...run, forged: [...run.forged, move.stat] }, stage.foe) : run;
  return stage.kind === 'fight' ? afterFightMove(run, stage, move) : run;
}
