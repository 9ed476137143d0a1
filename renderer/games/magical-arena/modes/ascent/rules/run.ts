import { at } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import type { Side } from '../../../common/rules/dice';
import type { Build } from '../../../common/rules/player';
import type { FoeId, Tier } from '../content/champions';
import { FOE_IDS, FOES } from '../content/champions';
import { EVENT_IDS, EVENTS } from '../content/events';
import type { RelicId } from '../content/relics';
import { CROWN, FLOORS, FORGINGS, PURSE } from '../content/tower';
import type { FightSnapshot, Foe, Run, Start, Ware, Way } from '../schema';
import { afterBuying, afterTerms, termsOf, withRelic } from './bargains';
import type { Climber } from './climber';
import { buildOf, matchupOf, restFor, withGains } from './climber';
import { goldFrom } from './exchange';
import { cutsFor, relicsFor } from './hoard';
import type { FightMove, Move } from './moves';
import { isFightMove, moveText } from './moves';
import { TowerFight } from './tower-fight';

const OFFERS = 3;

/** Each draw has a stream of its own, fixed by the seed and the floor, so no restart can change what comes. */
const DRAWS = { ways: 0, spoils: 1, rareSpoils: 2, stop: 3, firstRoll: 4, perFloor: 10_000 };
const chanceFor = ({ seed, floor }: Pick<Run, 'seed' | 'floor'>, draw: number): Random =>
  Random.forStep(seed, floor * DRAWS.perFloor + draw);

type Afoot = Omit<Run, 'stage'>;

export const isTopFloor = ({ floor }: Climber): boolean => floor === FLOORS.length - 1;
export const isOver = ({ stage }: Run): boolean => stage.kind === 'won' || stage.kind === 'lost';
/** Until its first move there is nothing to give up. */
export const canGiveUp = (run: Run): boolean =>
  !isOver(run) && !(run.floor === 0 && run.stage.kind === 'fight' && run.stage.movesMade === 0);
export const foeOn = ({ stop, champion }: Way): Foe => ({ champion, isCrowned: stop === 'crown' });

const championsOf = (tier: Tier): FoeId[] => FOE_IDS.filter((champion) => FOES[champion].tier === tier);

/** Those who may be met on the climber's floor. */
export function championsOn(climber: Climber): FoeId[] {
  if (isTopFloor(climber)) return [climber.boss];
  return championsOf(at(FLOORS, climber.floor).tier).filter((champion) => !climber.beaten.includes(champion));
}

function waysUp(run: Afoot): Way[] {
  const random = chanceFor(run, DRAWS.ways);
  const waiting = random.shuffled(championsOn(run));
  const third = at(FLOORS, run.floor).hasPedlar
    ? 'shop'
    : isTopFloor(run)
      ? 'event'
      : random.pick(['crown', 'event'] as const);
  return (['rest', 'forge', third] as const).map((stop, place) => ({
    stop,
    champion: at(waiting, place % waiting.length),
  }));
}

function fighting(run: Afoot, foe: Foe): Run {
  const { snapshot } = TowerFight.begin(matchupOf(run, foe), run.wounds, chanceFor(run, DRAWS.firstRoll));
  return { ...run, stage: { kind: 'fight', foe, fight: snapshot, movesMade: 0 } };
}

export function newRun(start: Start): Run {
  const random = chanceFor({ ...start, floor: 0 }, DRAWS.ways);
  const [first, boss] = [random.pick(championsOf('gate')), random.pick(championsOf('boss'))];
  const gains = { health: 0, strength: 0, attack: 0 };
  const run = { ...start, floor: 0, boss, wounds: 0, gains, cuts: [], gold: 0, relics: [], beaten: [], rounds: 0 };
  return fighting(run, { champion: first, isCrowned: false });
}

/** A stored run under today's numbers, which must not fell anybody who was left standing. */
export function refitted(run: Run): Run {
  const { stage } = run;
  const survivable = (wounds: number, { health }: Build): number => Math.min(wounds, health - 1);
  const wounds = survivable(run.wounds, buildOf(run));
  if (stage.kind !== 'fight') return { ...run, wounds };
  const matchup = matchupOf(run, stage.foe);
  const sideOf = (side: Side): FightSnapshot['sides'][Side] => ({
    ...stage.fight.sides[side],
    wounds: survivable(stage.fight.sides[side].wounds, matchup.builds[side]),
  });
  const fight = new TowerFight(matchup, { ...stage.fight, sides: { a: sideOf('a'), b: sideOf('b') } });
  const { snapshot } = fight.withAHand(chanceFor(run, DRAWS.firstRoll + stage.movesMade));
  return { ...run, wounds, stage: { ...stage, fight: snapshot } };
}

function spoilsOf(run: Afoot, foe: Foe, fight: FightSnapshot, areRareDue: boolean): Run {
  const rare = areRareDue ? relicsFor(run, chanceFor(run, DRAWS.rareSpoils), 'rare', OFFERS) : [];
  const offers = rare.length > 0 ? rare : relicsFor(run, chanceFor(run, DRAWS.spoils), 'common', OFFERS);
  return { ...run, stage: { kind: 'spoils', foe, fight, offers, hasMore: rare.length > 0 } };
}

function afterFightMove(before: Run, stage: Extract<Run['stage'], { kind: 'fight' }>, move: FightMove): Run {
  const { foe, movesMade } = stage;
  const now = new TowerFight(matchupOf(before, foe), stage.fight);
  const random = chanceFor(before, DRAWS.firstRoll + 1 + movesMade);
  const { snapshot: fight, winner } =
    move.type === 'place' ? now.afterPlacing(move).withAHand(random) : now.afterHandling(move, random);
  const run = { ...before, gold: before.gold + (move.type === 'place' ? goldFrom(now.foresee(move), before.gold) : 0) };
  if (!winner) return { ...run, stage: { kind: 'fight', foe, fight, movesMade: movesMade + 1 } };

  const rounds = run.rounds + fight.round;
  // A lost run keeps the wounds that it brought in, for the review.
  if (winner === 'b') return { ...run, rounds, stage: { kind: 'lost', foe, fight } };
  const gold = run.gold + PURSE + (foe.isCrowned ? CROWN.gold : 0);
  const won = { ...run, rounds, gold, wounds: fight.sides.a.wounds, beaten: [...run.beaten, foe.champion] };
  return isTopFloor(run) ? { ...won, stage: { kind: 'won', foe, fight } } : spoilsOf(won, foe, fight, foe.isCrowned);
}

function arrivingBy(run: Run, way: Way): Run {
  const [foe, random] = [foeOn(way), chanceFor(run, DRAWS.stop)];
  const draw = (grade: 'common' | 'rare', count: number): RelicId[] => relicsFor(run, random, grade, count);
  switch (way.stop) {
    case 'rest':
      return fighting({ ...run, wounds: run.wounds - restFor(run) }, foe);
    case 'crown':
      return fighting(run, foe);
    case 'forge':
      return { ...run, stage: { kind: 'forge', foe } };
    case 'shop': {
      const relics = [...draw('rare', 1), ...draw('common', 2)].map((relic): Ware => ({ kind: 'relic', relic }));
      const cuts = cutsFor(run, random, 1).map((cut): Ware => ({ kind: 'recut', cut }));
      return { ...run, stage: { kind: 'shop', foe, wares: [...relics, ...cuts, { kind: 'salve' }] } };
    }
    case 'event': {
      // One order for the whole climb, so that none comes twice.
      const events = chanceFor({ ...run, floor: 0 }, DRAWS.stop).shuffled(EVENT_IDS);
      // The last champion leaves no spoils, so there a crown gives way to the event that the first floor has no use for.
      const isEmptyCrown = isTopFloor(run) && EVENTS[at(events, run.floor)].choices.some(([, { crowns }]) => crowns);
      const event = at(events, isEmptyCrown ? 0 : run.floor);
      const relics = { common: draw('common', 1)[0] ?? null, rare: draw('rare', 1)[0] ?? null };
      return { ...run, stage: { kind: 'event', foe, event, relics } };
    }
  }
}

/** Takes one of `movesOf(run)`. */
export function afterMove(run: Run, move: Move): Run {
  const { stage } = run;
  if (stage.kind === 'ways') return move.type === 'go' ? arrivingBy(run, move.way) : run;
  const { foe } = stage;
  if (stage.kind === 'fight' && isFightMove(move)) return afterFightMove(run, stage, move);
  if (stage.kind === 'spoils' && move.type === 'take') {
    if (stage.hasMore) return spoilsOf(withRelic(run, move.relic), foe, stage.fight, false);
    const upstairs = { ...withRelic(run, move.relic), floor: run.floor + 1 };
    return { ...upstairs, stage: { kind: 'ways', ways: waysUp(upstairs) } };
  }
  if (move.type === 'forge') {
    const forged = withGains(run, { [move.stat]: FORGINGS[move.stat] });
    const cuts = cutsFor(forged, chanceFor(run, DRAWS.stop), OFFERS);
    return cuts.length > 0 ? { ...forged, stage: { kind: 'recut', foe, cuts } } : fighting(forged, foe);
  }
  if (move.type === 'recut') return fighting({ ...run, cuts: [...run.cuts, move.cut] }, foe);
  if (stage.kind === 'shop' && move.type === 'buy') {
    const wares = stage.wares.filter((ware) => moveText({ type: 'buy', ware }) !== moveText(move));
    return { ...afterBuying(run, move.ware), stage: { ...stage, wares } };
  }
  if (stage.kind === 'event' && move.type === 'choose')
    return fighting(afterTerms(run, stage, move.choice), {
      ...foe,
      isCrowned: termsOf(stage, move.choice).crowns ?? false,
    });
  return move.type === 'leave' ? fighting(run, foe) : run;
}
