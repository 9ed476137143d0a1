import fc from 'fast-check';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { CHAMPION_IDS } from '../../../../../renderer/games/magical-arena/common/content/champions';
import { HABITS } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/habits';
import { advise } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/planner';
import { playedOut } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/simulation';
import { FIGHTER_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELIC_IDS, RELICS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/relics';
import { RANKS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/tower';
import { reviewedAscent } from '../../../../../renderer/games/magical-arena/modes/ascent/mode';
import {
  buildOf,
  foeBuildOf,
  healthOf,
  matchupOf,
} from '../../../../../renderer/games/magical-arena/modes/ascent/rules/matchup';
import { afterRun, summaryOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/progress';
import {
  afterMove,
  fightOf,
  movesOf,
  moveText,
  newRun,
} from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { ascent, NO_CLIMBS } from '../../../../../renderer/games/magical-arena/modes/ascent/schema';
import { luckText, slipText } from '../../../../../renderer/games/magical-arena/modes/ascent/text';

const START = { seed: 4, fighter: 'challenger', rank: 0 };
const starts = fc.record({ seed: fc.nat(), fighter: fc.constantFrom(...FIGHTER_IDS), rank: fc.nat(RANKS.length - 1) });
const stored = (climb) => ascent.parse(JSON.parse(JSON.stringify({ ...NO_CLIMBS, climb }))).climb;
/** A seed on which the planner wins. */
const planned = playedOut({ ...START, seed: 2 }, advise);

function withTable(table, run = newRun(START)) {
  const { stage } = run;
  return { ...run, stage: { ...stage, clash: { ...stage.clash, table: { kept: 0, ...table } } } };
}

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

test('a won run meets each champion once, from Sir Straw to the Dragon Knight, and takes nine relics', () => {
  const { stage, beaten, relics } = planned.at(-1);
  expect([stage.kind, beaten[0], beaten.at(-1), relics.length]).toEqual(['won', 'straw-knight', 'dragon-knight', 9]);
  expect(beaten.toSorted()).toEqual(CHAMPION_IDS.toSorted());
});

test('three relics are offered, rare ones only by a crowned champion, and none that would be of no use', () => {
  const spoils = planned.filter(({ stage }) => stage.kind === 'spoils');
  expect(new Set(spoils.map(({ stage }) => stage.foe.isCrowned)).size).toBe(2);
  for (const { stage, relics } of spoils) {
    const offers = stage.offers.map((relic) => RELICS[relic]);
    expect([offers.length, offers.filter(({ isRare }) => isRare).length]).toEqual([3, stage.foe.isCrowned ? 2 : 0]);
    expect(offers.filter(({ needs }) => needs && !needs.some((need) => relics.includes(need)))).toEqual([]);
  }
  const needed = Object.values(RELICS).flatMap(({ needs }) => needs ?? []);
  expect(needed.length).toBeGreaterThan(0);
  expect(RELIC_IDS).toEqual(expect.arrayContaining(needed));
});

test('wounds carry on, a rest heals half of full health, the forge adds to a stat, and a crown is harder', () => {
  const run = { ...planned.find(({ stage }) => stage.kind === 'ways'), wounds: 50 };
  const [rested, atForge, crowned] = movesOf(run).map((move) => afterMove(run, move));
  const forged = afterMove(atForge, { type: 'forge', stat: 'health' });
  expect([rested, crowned, forged].map((each) => fightOf(each).you.health)).toEqual([70, 30, 50]);
  const plain = foeBuildOf(run, { ...crowned.stage.foe, isCrowned: false });
  expect([fightOf(crowned).foe.health > plain.health, fightOf(crowned).foe.attack]).toEqual([true, plain.attack + 1]);
});

test('each rank adds a hardship to those below it', () => {
  const [first, top] = [0, 5].map((rank) => matchupOf({ ...newRun(START), rank, floor: 9 }, { champion: 'bone-king' }));
  expect(top.builds.b).toMatchObject({
    health: expect.closeTo(first.builds.b.health * 1.1, -0.5),
    attack: first.builds.b.attack + 1,
  });
  expect([top.tools.reroll, top.furyRound, RANKS[5].rest]).toEqual([3, 7, 0.4]);
});

test('the planner’s advice owes nothing to the seed', () => {
  expect(planned[0].seed).toBe(2);
  for (const run of planned.slice(0, 40)) expect(advise({ ...run, seed: 999 })).toEqual(advise(run));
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
  const run = newRun(START);
  for (const side of Object.values(run.stage.clash.sides)) side.wounds = 5000;
  const resumed = new TurnSession(reviewedAscent, { run: { ...run, wounds: 5000 }, slip: null }).state.run;
  expect([healthOf(resumed), fightOf(resumed).you.health, fightOf(resumed).foe.health]).toEqual([1, 1, 1]);
});

describe('the review', () => {
  const slipAfter = (move, slip = null) => {
    const run = withTable({ hand: [1, 6], attackDie: 6, defenceDie: 6 });
    run.stage.clash.spent = { reroll: 4 };
    const session = new TurnSession(reviewedAscent, { run, slip });
    session.send(move);
    return session.state.slip;
  };
  const [sound, poor] = [
    { type: 'place', strike: 0, guard: 1 },
    { type: 'place', strike: 1, guard: 0 },
  ];

  test('names the costliest choice, calls its cost an estimate, and finds no fault with a sound one', () => {
    const slip = slipAfter(poor);
    expect(slipText(slip)).toMatch(
      /^Round 1: striking with 1 and guarding with 6 \(deal 6, take 0\) was better than .* \(deal 24, take 24\), by an estimated \d+ health\.$/,
    );
    expect([slipAfter(sound), slipAfter(poor, { ...slip, cost: 70 }).cost, moveText(slip.better)]).toEqual([
      null,
      70,
      'strike 0 guard 1',
    ]);
  });

  test('never faults a tool that brings a win without a wound', () => {
    const run = withTable(
      { hand: [1, 1], attackDie: 1, defenceDie: 1 },
      { ...newRun(START), fighter: 'trickster', relics: ['magpie', 'echo-shell'] },
    );
    run.stage.clash.sides.b.wounds = 35;
    const session = new TurnSession(reviewedAscent, { run, slip: null });
    for (const move of [{ type: 'flip', die: 0 }, sound]) session.send(move);
    expect([session.state.run.stage.kind, session.state.slip]).toEqual(['spoils', null]);
  });

  test('counts the pips exactly', () => {
    const { table, luck } = newRun(START).stage.clash;
    expect(luck.a).toEqual({ dice: 2, sixthsOver: 6 * (table.hand[0] + table.hand[1] - 7) });
    expect(luckText({ a: { dice: 9, sixthsOver: 45 }, b: { dice: 8, sixthsOver: -12 } })).toMatch(
      /kind.*you rolled 7½ pips above.*champion 2 pips below/,
    );
  });
});

test('a win opens the next rank, a loss closes none, and both are kept', () => {
  const won = summaryOf(planned.at(-1));
  const lost = summaryOf(playedOut(START, HABITS.first).at(-1));
  expect([won, { ...won, rank: 1 }, won, lost].reduce(afterRun, NO_CLIMBS)).toMatchObject({
    runs: 4,
    wins: 3,
    ranksWon: 2,
    summaries: [{ lostTo: expect.any(String) }, { fightsWon: 10, lostTo: null, seed: 2 }, {}, {}],
  });
});
