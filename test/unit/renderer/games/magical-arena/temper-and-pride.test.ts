import { bestMoveIn, Tactician } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/tactician';
import { matchupOf, temperOf, withGains } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/climber';
import { outlookOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/layout';
import { movesOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/moves';
import { afterMove, canGiveUp, newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { TowerFight } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/tower-fight';
import { championsOutlookText } from '../../../../../renderer/games/magical-arena/modes/ascent/text/fight';
import { forgingText, termsText } from '../../../../../renderer/games/magical-arena/modes/ascent/text/stops';
import { fightWith, PLACING, START } from './support';

const FOE = { champion: 'sphinx', isCrowned: false };
const RUN = newRun(START);
const atTheForge = (run) => ({ ...run, stage: { kind: 'forge', foe: FOE } });

/** What one exchange adds to the next strike, and to each side's attack. A guard of 6 blocks an attack die of 3, and not one of 4. */
function gainsAfter(climber, attackDie) {
  const { matchup, snapshot } = fightWith([], [2, 6, 1, 1], { attackDie });
  const { traits } = matchupOf(climber, FOE);
  const { edge, sides } = new TowerFight({ ...matchup, traits }, snapshot).afterPlacing(PLACING).snapshot;
  return { edge, attack: sides.a.attack, foeAttack: sides.b.attack };
}

test('each forging of health gives 1 temper, and no other forging does', () => {
  const forge = (run, stat) => afterMove(atTheForge(run), { type: 'forge', stat });
  const runs = [
    forge(RUN, 'attack'),
    forge(RUN, 'strength'),
    forge(RUN, 'health'),
    forge(forge(RUN, 'health'), 'health'),
  ];
  expect(runs.map(temperOf)).toEqual([0, 0, 1, 2]);
});

test('the Corsair takes no temper, and the forge tells her so', () => {
  const corsair = withGains({ ...RUN, fighter: 'corsair' }, { health: 120 });
  expect([temperOf(corsair), gainsAfter(corsair, 4)]).toEqual([0, gainsAfter({ ...RUN, fighter: 'corsair' }, 4)]);
  expect(forgingText(corsair, 'health')).toContain('no temper');
});

test('temper adds to the strike after a wound, and to nothing that lasts', () => {
  const tempered = withGains(RUN, { health: 120 });
  expect([gainsAfter(tempered, 4), gainsAfter(tempered, 3), gainsAfter(RUN, 4)]).toEqual([
    { edge: 6, attack: 0, foeAttack: 0 },
    gainsAfter(RUN, 3),
    { edge: 0, attack: 0, foeAttack: 0 },
  ]);
});

test('a bargain says what it would do to temper', () => {
  const stageOf = (event) => ({ kind: 'event', foe: FOE, event, relics: { common: null, rare: null } });
  const tempered = withGains(RUN, { health: 40 });
  expect(termsText(RUN, stageOf('leeches'), 0)).toBe('Take 15 damage. Gain 35 health for good. Gain 1 temper.');
  expect(termsText(tempered, stageOf('armour'), 0)).toContain('Lose 1 temper.');
  expect(termsText(tempered, stageOf('altar'), 1)).toBe('Lose 5 health for good. Gain 30 gold.');
});

test('only the champions of the top three floors are proud, and only a block stirs them', () => {
  const gains = [6, 7, 8, 9].map((floor) => [3, 4].map((die) => gainsAfter({ ...RUN, floor }, die).foeAttack));
  expect(gains).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [1, 0],
  ]);
});

describe('a clean finish', () => {
  /** A strike of 6 deals 30. */
  const withHealthLeft = (health, more) => fightWith([], [6, 4, 1, 1], { foeWounds: 300 - health, ...more });

  test('heals 6 with at most 5 to spare, and never past full health', () => {
    const healed = (fight) => fight.afterPlacing(PLACING).you.health - fight.you.health;
    expect([30, 25, 24].map((health) => healed(withHealthLeft(health)))).toEqual([6, 6, 0]);
    expect(healed(withHealthLeft(30, { wounds: 2 }))).toBe(2);
  });

  test('is foreseen, as is the margin by which it is missed', () => {
    const told = (fight) => championsOutlookText(fight, outlookOf(fight, [0, 1, null, null]));
    expect([25, 24].map((health) => told(withHealthLeft(health)))).toEqual([
      'The champion falls, cleanly!',
      'The champion falls! 6 to spare.',
    ]);
  });

  test('is not spoilt by poison, which follows only a blow that leaves the champion standing', () => {
    const finishOf = (health) => withHealthLeft(health, { poison: 3 }).foresee(PLACING);
    expect([25, 32].map(finishOf)).toMatchObject([
      { dealt: 30, isCleanFinish: true },
      { dealt: 33, isCleanFinish: true },
    ]);
  });

  test('is planned by the same rule, late in a hand', () => {
    // The 2 and 4 poison leave 25, which a 6 fells cleanly only if no more poison follows.
    const fight = fightWith([], [2, 6, 6, 6], { foeWounds: 300 - 35, poison: 4, attackDie: 1 });
    expect(new Tactician(fight).plan().worth).toBe(6);
  });

  test('makes the planner strike softly', () => {
    const { matchup, snapshot } = fightWith([], [2, 4, 5, 6], { foeWounds: 300 - 23 });
    expect(bestMoveIn(new TowerFight(matchup, snapshot))).toMatchObject({ type: 'place', strike: 2 });
  });
});

test('a climb can be given up from its first move until it is over', () => {
  const moved = afterMove(RUN, movesOf(RUN)[0]);
  expect([RUN, moved, { ...moved, stage: { ...moved.stage, kind: 'lost' } }].map(canGiveUp)).toEqual([
    false,
    true,
    false,
  ]);
});
