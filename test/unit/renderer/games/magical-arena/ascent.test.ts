import fc from 'fast-check';
import { mean, range } from '../../../../../renderer/core/lists';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { NO_CLIMBS } from '../../../../../renderer/games/magical-arena/fresh';
import { HABITS } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/habits';
import { advise } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/planner';
import { playedOut } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/simulation';
import { FOES } from '../../../../../renderer/games/magical-arena/modes/ascent/content/champions';
import { EVENT_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/events';
import { FIGHTER_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELIC_IDS, RELICS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/relics';
import { FLOORS, RANKS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/tower';
import { reviewedAscent } from '../../../../../renderer/games/magical-arena/modes/ascent/mode';
import { priceOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/bargains';
import {
  buildOf,
  diceOf,
  facesShowing,
  healthOf,
  matchupOf,
} from '../../../../../renderer/games/magical-arena/modes/ascent/rules/climber';
import { isOfUse, lockedAfter } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/hoard';
import { fightOf, movesOf, moveText } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/moves';
import {
  afterRun,
  dailyResultOf,
  summaryOf,
} from '../../../../../renderer/games/magical-arena/modes/ascent/rules/progress';
import { afterMove, isOver, newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { ascent } from '../../../../../renderer/games/magical-arena/modes/ascent/schema';
import { START } from './support';

const starts = fc.record({
  seed: fc.nat(),
  fighter: fc.constantFrom(...FIGHTER_IDS),
  rank: fc.nat(RANKS.length - 1),
  locked: fc.constant([]),
});
const stored = (climb) => ascent.parse(JSON.parse(JSON.stringify({ ...NO_CLIMBS, climb }))).climb;

/** Every moment of a climb by one who is too strong to lose, and takes this way whenever it is there. */
function strollOf(seed, stop, start = START) {
  const moments = [{ ...newRun({ ...start, seed }), gains: { health: 9000, strength: 0, attack: 200 } }];
  for (let run = moments[0]; !isOver(run); moments.push(run)) {
    const moves = movesOf(run);
    run = afterMove(run, moves.find(({ way }) => way?.stop === stop) ?? moves[0]);
  }
  return moments;
}
const stroll = strollOf(2, 'crown');
const atA = (kind) => strollOf(2, kind).find(({ stage }) => stage.kind === kind);

test('whatever is chosen, with whatever relics, a run ends, stays in bounds, and goes on alike from its stored form', () => {
  const relics = fc.shuffledSubarray(RELIC_IDS, { maxLength: 12 });
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 40 });
  const check = (start, given, choices) => {
    let session = new TurnSession(reviewedAscent, { run: { ...newRun(start), relics: given }, slip: null });
    for (let turn = 0; session.snapshot; turn++) {
      const { run } = session.state;
      const moves = movesOf(run);
      const move = moves[choices[turn % choices.length] % moves.length];
      const before = fightOf(run);
      session = new TurnSession(reviewedAscent, stored(session.snapshot));
      session.send(move);
      const { run: after, exchange } = session.state;
      expect(after).toEqual(afterMove(run, move));
      expect(
        turn < 2000 && after.wounds <= buildOf(after).health && new Set(after.relics).size === after.relics.length,
      ).toBe(true);
      if (move.type !== 'place') continue;
      // What was shown before the commit is what happened.
      const { you, foe } = fightOf(after);
      expect([you.health, foe.health]).toEqual([
        Math.max(0, before.you.health - exchange.taken) + exchange.healed,
        Math.max(0, before.foe.health - exchange.dealt) + exchange.foeHealed,
      ]);
    }
    expect([movesOf(session.state.run), session.send({ type: 'place', strike: 0, guard: 1 })]).toEqual([[], []]);
  };
  fc.assert(fc.property(starts, relics, picks, check), { seed: 20, numRuns: 30 });
});

test('a won climb meets ten champions, each of its floor’s tier, and two climbs share at most half', () => {
  const climbs = range(12).map((seed) => strollOf(seed, 'forge').at(-1).beaten);
  for (const beaten of climbs)
    expect([new Set(beaten).size, beaten.map((foe) => FOES[foe].tier)]).toEqual([10, FLOORS.map(({ tier }) => tier)]);
  const shared = climbs.slice(1).map((beaten, nth) => beaten.filter((foe) => climbs[nth].includes(foe)).length);
  expect([mean(shared) <= 5, new Set(climbs.map((beaten) => beaten.at(-1))).size]).toEqual([true, 3]);
});

test('three relics are offered, rare ones only by a crowned champion, and none that is locked or of no use', () => {
  const locked = lockedAfter(NO_CLIMBS);
  const spoils = strollOf(2, 'crown', { ...START, locked }).filter(({ stage }) => stage.kind === 'spoils');
  expect(new Set(spoils.map(({ stage }) => stage.hasMore)).size).toBe(2);
  for (const run of spoils) {
    const { offers, hasMore, foe } = run.stage;
    expect(offers.map((relic) => Boolean(RELICS[relic].isRare))).toEqual(Array(3).fill(hasMore && foe.isCrowned));
    expect(offers.filter((relic) => locked.includes(relic) || !isOfUse(run, relic))).toEqual([]);
  }
});

test('falls and wins both unlock relics, until none is left', () => {
  const lockedBy = (runs, wins) => lockedAfter({ runs, wins }).length;
  expect([lockedBy(0, 0), lockedBy(1, 0), lockedBy(1, 1), lockedBy(8, 3)]).toEqual([8, 7, 6, 0]);
});

test('wounds carry on, a rest heals half of full health, and a crown is harder', () => {
  const run = { ...newRun(START), floor: 1, wounds: 50 };
  const [rested, crowned] = ['rest', 'crown'].map((stop) => {
    const way = { stop, champion: 'moss-troll' };
    return fightOf(afterMove({ ...run, stage: { kind: 'ways', ways: [way] } }, { type: 'go', way }));
  });
  expect([rested.you.health, crowned.you.health, crowned.foe.health > rested.foe.health]).toEqual([70, 30, true]);
});

test('the forge adds to a stat, and then recuts as many faces as it says', () => {
  const forged = afterMove(atA('forge'), { type: 'forge', stat: 'strength' });
  expect([buildOf(forged).strength, movesOf(forged).length]).toEqual([7, 3]);
  for (const move of movesOf(forged)) {
    const { from, to, faces } = move.cut;
    const gainIn = (face) => facesShowing(afterMove(forged, move), face) - facesShowing(forged, face);
    expect([gainIn(from), gainIn(to)]).toEqual([-faces, faces]);
  }
});

test('a die that is found after a recut is as its text says, and the recut stays where it was', () => {
  const cut = { ...newRun(START), cuts: [{ from: 1, to: 5, faces: 2, dice: 6 }] };
  expect(diceOf({ ...cut, relics: ['glass-die'] })).toEqual([...diceOf(cut), [1, 1, 1, 6, 6, 6]]);
});

test('no door on the top floor offers a crown, whose relic could not be had', () => {
  const way = { stop: 'event', champion: 'astronomer' };
  const behindTheDoor = (floor) =>
    range(40).map(
      (seed) =>
        afterMove({ ...newRun({ ...START, seed }), floor, stage: { kind: 'ways', ways: [way] } }, { type: 'go', way })
          .stage.event,
    );
  expect([8, 9].map((floor) => behindTheDoor(floor).includes('gong'))).toEqual([true, false]);
});

test('a day’s result is the same whether the last fight is lost or given up', () => {
  const [givenUp, lost] = playedOut(START, HABITS['best-trade']).slice(-2);
  expect([lost.stage.kind, dailyResultOf(givenUp)]).toEqual(['lost', dailyResultOf(lost)]);
  expect(summaryOf(givenUp).rounds).toBe(summaryOf(lost).rounds - 1);
});

test('the pedlar sells each ware once, and only to one who can pay', () => {
  const run = { ...atA('shop'), gold: 30, wounds: 5 };
  expect(movesOf(run).map(({ ware }) => ware && priceOf(ware))).toEqual([25, 25, 15, 12, undefined]);
  const salved = afterMove(run, { type: 'buy', ware: { kind: 'salve' } });
  expect([salved.gold, salved.wounds, movesOf(salved).map(moveText)]).toEqual([18, 0, ['buy recut', 'leave']]);
});

test.each(EVENT_IDS)('the %s has a way past for one who has nothing, and no bargain that kills', (event) => {
  const { stage } = atA('event');
  const run = { ...newRun(START), floor: 1, wounds: 79, stage: { ...stage, event } };
  const healths = movesOf(run).map((move) => healthOf(afterMove(run, move)));
  expect([healths.length > 0, healths.every((health) => health > 0)]).toEqual([true, true]);
});

test('each rank adds a hardship to those below it', () => {
  const [first, top] = [0, 5].map((rank) => matchupOf({ ...newRun(START), rank, floor: 9 }, { champion: 'bone-king' }));
  expect(top.builds.b).toMatchObject({
    health: expect.closeTo(first.builds.b.health * 1.1, -0.5),
    attack: first.builds.b.attack + 1,
  });
  expect([top.tools.reroll, top.furyRound, RANKS[5].rest]).toEqual([2, 7, 0.4]);
});

test('the planner’s advice owes nothing to the seed', () => {
  const moments = playedOut(START, HABITS['best-trade'])
    .filter(({ floor }) => floor < 2)
    .slice(0, -1);
  expect(moments.some(({ stage }) => stage.kind === 'ways')).toBe(true);
  for (const run of moments) expect(advise({ ...run, seed: 999 })).toEqual(advise(run));
});

test('a move that is not on offer changes nothing', () => {
  const session = new TurnSession(reviewedAscent, { run: newRun(START), slip: null });
  const moves = [
    { type: 'flip', die: 0 },
    { type: 'place', strike: 0, guard: 0 },
    { type: 'take', relic: 'adder' },
  ];
  expect([moves.flatMap((move) => session.send(move)), session.state.run]).toEqual([[], newRun(START)]);
});

test('a stored run whose builds have since been made smaller leaves both sides standing', () => {
  const run = stored({ run: newRun(START), slip: null }).run;
  for (const side of Object.values(run.stage.fight.sides)) side.wounds = 5000;
  const resumed = new TurnSession(reviewedAscent, { run: { ...run, wounds: 5000 }, slip: null }).state.run;
  expect([healthOf(resumed), fightOf(resumed).you.health, fightOf(resumed).foe.health]).toEqual([1, 1, 1]);
});

test('a win opens the next rank, a loss closes none, and both are kept', () => {
  const won = summaryOf(stroll.at(-1));
  const lost = summaryOf(playedOut(START, HABITS.first).at(-1));
  expect([won, { ...won, rank: 1 }, won, lost].reduce(afterRun, NO_CLIMBS)).toMatchObject({
    runs: 4,
    wins: 3,
    ranksWon: 2,
    summaries: [{ lostTo: expect.any(String) }, { fightsWon: 10, lostTo: null, seed: 2 }, {}, {}],
  });
});
