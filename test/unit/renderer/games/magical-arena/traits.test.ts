import { sum } from '../../../../../renderer/core/lists';
import { Random } from '../../../../../renderer/core/random';
import { FOE_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/champions';
import { FIGHTER_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELIC_IDS, RELICS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/relics';
import { TWIST_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/twists';
import { facesShowing } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/climber';
import { CONDITIONS } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/conditions';
import { exchangeIn } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/exchange';
import { isOfUse } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/hoard';
import { newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { TowerFight } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/tower-fight';
import { fightWith, PLACING, START, traitOf } from './support';

const throwing = (face) => ({ pick: () => face });

function outcomeOf(fight) {
  const after = fight.afterPlacing(PLACING);
  const { you, foe, snapshot } = after;
  return {
    dealt: fight.foe.health - foe.health,
    taken: fight.you.health - you.health,
    you: `${you.strength}/${you.attack}`,
    foe: `${foe.strength}/${foe.attack}`,
    poison: snapshot.poison,
    rerolls: after.usesLeft('reroll') - fight.usesLeft('reroll'),
    kept: snapshot.table.kept,
    edge: snapshot.edge,
    brace: snapshot.brace,
    gold: fight.foresee(PLACING).sequels.gold,
  };
}

const LAST = { toCome: 0 };
const LOW = { attackDie: 2 };
const LOW_LAST = { ...LOW, ...LAST };

// A trait, the strike and guard that set it off, how the exchange then differs from a plain one, and some that do not.
// biome-ignore format: a table.
const FIRING = [
  ['twin-fangs', [[4, 4]], { dealt: 36 }, [[4, 5]]],
  ['twin-shields', [[4, 4]], { taken: 14 }, [[4, 5]]],
  ['wedding-rings', [[4, 4]], { you: '7/7' }, [[4, 5]]],
  ['magpie', [[4, 4], LAST], { gold: 2, kept: [4] }, [[4, 5], LAST]],
  ['echo-shell', [[3, 4]], { dealt: 24 }, [[4, 3]]],
  ['spiral-stair', [[4, 5]], { dealt: 36 }, [[5, 4]]],
  ['siege-ladder', [[4, 1]], { you: '6/7' }, [[4, 1], { lastStrike: 0 }]],
  ['falling-sand', [[2, 4]], { taken: 14 }, [[3, 4]]],
  ['little-anvil', [[4, 5], LOW], { edge: 2 }, [[4, 3], LOW]],
  ['sunstone', [[6, 5]], { edge: 4 }, [[5, 6]]],
  ['wolf-pelt', [[4, 2]], { edge: 3 }, [[2, 3]]],
  ['humble-crown', [[4, 5]], { brace: 1 }, [[4, 4]]],
  ['thunder-hammer', [[5, 4]], { brace: 3 }, [[4, 5]]],
  ['old-scar', [[4, 3], LOW], { brace: 2 }, [[4, 5], LOW]],
  ['lucky-seven', [[4, 3]], { dealt: 36 }, [[4, 4]]],
  ['skeleton-key', [[5, 1]], { dealt: 30 }, [[4, 5]]],
  ['parrying-dagger', [[4, 5]], { taken: 0 }, [[5, 4]]],
  ['beggars-bowl', [[2, 3]], { taken: 28 }, [[3, 3]]],
  ['black-cat', [[5, 3]], { rerolls: 1 }, [[5, 4]]],
  ['stepping-stones', [[4, 5]], { dealt: 24, taken: 14 }, [[4, 6]]],
  ['bramble-mail', [[4, 5], LOW], { dealt: 28 }, [[4, 3], LOW]],
  ['pilgrims-flask', [[4, 5], LOW_LAST], { taken: -4 }, [[4, 5], LOW]],
  ['boomerang', [[4, 5], LOW_LAST], { kept: [5] }, [[4, 3], LOW_LAST]],
  ['thimble', [[4, 1]], { taken: 20 }, [[1, 2]]],
  ['mountain-heart', [[4, 6]], { you: '7/6' }, [[6, 5]]],
  ['dragon-scale', [[4, 6]], { taken: 0 }, [[6, 5]]],
  ['widows-veil', [[4, 1], { round: 1 }], { taken: 0 }, [[4, 1]]],
  ['adder', [[3, 4]], { dealt: 15, poison: 3 }, [[4, 3]]],
  ['nightshade', [[5, 4]], { dealt: 27, poison: 3 }, [[4, 5]]],
  ['scorpion', [[4, 5]], { dealt: 23, poison: 5 }, [[5, 4]]],
  ['plague-mask', [[4, 5], { poison: 3 }], { taken: 10 }, [[4, 5]]],
  ['snake-eye', [[1, 5]], { dealt: 36 }, [[2, 1]]],
  ['vial-of-rust', [[2, 5]], { foe: '1/9' }, [[3, 1]]],
  ['vampire-tooth', [[6, 5]], { taken: 16 }, [[5, 6]]],
  ['gilded-glove', [[5, 4]], { dealt: 36, gold: 3 }, [[4, 5]]],
  ['war-horn', [[4, 2], { round: 1 }], { dealt: 36 }, [[4, 2]]],
  ['war-drum', [[5, 2], LAST], { dealt: 48 }, [[5, 2]]],
  ['headsmans-axe', [[4, 2], { foeWounds: 200 }], { dealt: 36 }, [[4, 2], { foeWounds: 199 }]],
  ['phoenix-feather', [[4, 2], { wounds: 50 }], { dealt: 30, taken: 32 }, [[4, 2], { wounds: 49 }]],
  ['sling', [[4, 2, 5], LAST], { dealt: 48 }, [[4, 2, 5]]],
  ['buckler', [[4, 2, 4], LAST], { taken: 14 }, [[4, 2], LAST]],

  ['challenger', [[4, 5], LOW], { edge: 2 }, [[4, 3], LOW]],
  ['corsair', [[4, 3], LOW], { edge: 2, rerolls: 1 }, [[4, 5], LOW]],
  ['trickster', [[4, 4]], { dealt: 30 }, [[4, 5]]],

  ['straw-knight', [[4, 5], LOW], { dealt: 24 }, [[4, 3], LOW]],
  ['goose-sergeant', [[4, 5]], { dealt: 30 }, [[5, 4]]],
  ['candle-squire', [[5, 4]], { foe: '1/10' }, [[4, 5]]],
  ['moss-troll', [[4, 5]], { dealt: 8 }, [[5, 4]]],
  ['glass-duelist', [[5, 4]], { taken: 46 }, [[4, 4]]],
  ['ember-witch', [[5, 2]], { foe: '2/11' }, [[2, 3]]],
  ['toll-keeper', [[5, 4]], { gold: -3 }, [[4, 4]]],
  ['rat-bishop', [[6, 4]], { brace: -2 }, [[4, 6]]],
  ['toadstool-twins', [[4, 4]], { dealt: 36 }, [[4, 5]]],
  ['ogre-cook', [[4, 3], LOW], { edge: -2 }, [[4, 5], LOW]],
  ['iron-abbess', [[5, 4]], { dealt: 6 }, [[4, 5]]],
  ['storm-harpy', [[5, 4]], { taken: 32 }, [[4, 5]]],
  ['tortoise-warden', [[3, 4]], { dealt: 6 }, [[4, 3]]],
  ['clockwork-dancer', [[4, 1]], { taken: 0 }, [[5, 1]]],
  ['bell-ringer', [[4, 5], LAST], { taken: 50 }, [[4, 5]]],
  ['wasp-duchess', [[4, 5], LOW], { taken: 4 }, [[5, 4], LOW]],
  ['frost-widow', [[3, 4]], { dealt: 0 }, [[4, 3]]],
  ['bone-king', [[6, 5]], { dealt: 10 }, [[6, 5], LOW]],
  ['rune-golem', [[3, 4]], { dealt: 18 }, [[4, 3]]],
  ['moth-oracle', [[5, 4]], { dealt: 0 }, [[4, 5]]],
  ['minotaur-mason', [[3, 4]], { foe: '3/10' }, [[4, 3]]],
  ['sphinx', [[4, 3]], { dealt: 42, taken: 14 }, [[1, 3]]],
  ['hollow-herald', [[4, 3], LOW], { brace: -2 }, [[4, 5], LOW]],
  ['dragon-knight', [[6, 4], LAST], { taken: 46, foe: '2/11' }, [[5, 6]]],
  ['dice-queen', [[4, 5]], { taken: 0 }, [[4, 6]]],
  ['astronomer', [[2, 5]], { dealt: 24 }, [[3, 5]]],

  ['heavy-blow', [[4, 5]], { taken: 70 }],
  ['opening', [[4, 5]], { dealt: 42 }],
  ['braced', [[4, 5]], { dealt: 12 }],
  ['odd-strikes', [[5, 4]], { dealt: 54 }],
  ['even-guards', [[5, 4]], { taken: 2 }],
  ['odd-guards', [[5, 4]], { taken: 50 }],
  ['lunge', [[4, 5]], { taken: 0 }],
  ['high-swing', [[4, 3]], { taken: 82 }],
  ['hex', [[4, 3]], { taken: 0 }],
  ['chink', [[3, 4]], { dealt: 54 }, [[4, 3]]],
  ['bare-ankle', [[2, 4]], { dealt: 48 }, [[3, 2]]],
  ['mirror', [[4, 4]], { dealt: 42, taken: 2 }, [[4, 5]]],
  ['overreach', [[4, 5], LOW], { edge: 5 }, [[4, 3], LOW]],
  ['stagger', [[5, 4]], { brace: 4 }, [[4, 5]]],
  ['uphill', [[4, 5]], { dealt: 42 }, [[3, 5]]],
];

// A relic, its tool and uses, and the table once it is used on the 2 of a hand of 2 and 4, with a 3 to come.
// biome-ignore format: a table.
const TOOLS = [
  ['rabbits-foot', 'reroll', 5, { hand: [3, 4] }],
  ['turncoat-coin', 'flip', 1, { hand: [5, 4] }],
  ['jesters-cap', 'flip', 3, { hand: [5, 4] }],
  ['jewellers-chisel', 'raise', 4, { hand: [3, 4] }],
  ['looking-glass', 'copy', 2, { hand: [4, 4] }],
  ['hall-of-mirrors', 'copy', 4, { hand: [4, 4] }],
  ['thiefs-glove', 'swap', 1, { hand: [5, 4], attackDie: 2 }],
  ['evil-eye', 'jinx', 2, { hand: [2, 4], attackDie: 3 }],
  ['deep-pocket', 'keep', 3, { hand: [3, 4], kept: [2] }],
  ['spinning-top', 'reroll', 3, { edge: 2 }],
  ['trickster', 'flip', 2, { hand: [5, 4] }],
];

// A relic, the dice in a hand, and the faces of the last.
const DICE = [
  ['lead-weight', 6, '423456'],
  ['gamblers-file', 6, '153456'],
  ['third-die', 7, '123456'],
  ['glass-die', 7, '111666'],
  ['knucklebone', 7, '122334'],
];

test('every relic, knack, twist and champion’s rule is in a table here', () => {
  expect([...FIRING, ...TOOLS, ...DICE].map(([id]) => id)).toEqual(
    expect.arrayContaining([...RELIC_IDS, ...FIGHTER_IDS, ...TWIST_IDS, ...FOE_IDS]),
  );
});

test('with no trait, an exchange is the duel’s sum twice over', () => {
  expect(outcomeOf(fightWith([], [4, 2]))).toMatchObject({ dealt: 4 * 6 - 3 * 2, taken: 5 * 10 - 2 * 6 });
});

test.each(FIRING.map(([id, hit, change]) => [id, hit, change]))(
  '%s does as it says, and shows it',
  (id, hit, change) => {
    expect(outcomeOf(fightWith([id], ...hit))).toEqual({ ...outcomeOf(fightWith([], ...hit)), ...change });
    expect(fightWith([id], ...hit).foresee(PLACING).fired).toEqual([traitOf(id)]);
  },
);

test.each(FIRING.filter((row) => row[3]))('%s does nothing otherwise', (id, _hit, _change, miss) => {
  expect(outcomeOf(fightWith([id], ...miss))).toEqual(outcomeOf(fightWith([], ...miss)));
});

test.each(TOOLS)('%s can %s, %i times a fight', (id, type, uses, expected) => {
  const after = fightWith([id], [2, 4]).afterHandling({ type, die: 0 }, throwing(3));
  const { table, edge } = after.snapshot;
  expect({ ...table, ...table.exchanges[0], hand: table.hand.map(({ face }) => face), edge }).toMatchObject(expected);
  const spent = fightWith([id], [2, 4], { spent: { [type]: uses } });
  const offersIt = ({ handlings }) => handlings.some((handling) => handling.type === type);
  expect([after.usesLeft(type), ...[fightWith([id], [2, 4]), spent].map(offersIt)]).toEqual([uses - 1, true, false]);
});

test.each(DICE)('%s makes a hand of %i, whose last die is marked %s', (id, size, faces) => {
  const { dice } = fightWith([id], []).matchup;
  expect([dice.length, dice.at(-1).join('')]).toEqual([size, faces]);
});

test('Magpie with Deep Pocket keeps both dice, for the next hand only', () => {
  const random = Random.fromSeed(1);
  let fight = fightWith(['magpie', 'deep-pocket'], [6, 4], { ...LAST, attackDie: 1 })
    .afterHandling({ type: 'keep', die: 0 }, throwing(4))
    .afterPlacing(PLACING)
    .withAHand(random);
  expect(fight.snapshot.table.hand.slice(6).map(({ face }) => face)).toEqual([6, 4]);
  fight = new TowerFight(fight.matchup, { ...fight.snapshot, table: { ...fight.snapshot.table, exchanges: [] } });
  expect(fight.withAHand(random).snapshot.table.hand).toHaveLength(6);
});

describe('traits obey their text together', () => {
  const MOMENTS = [{}, { ...LAST, attackDie: 2, round: 1, wounds: 50, poison: 1 }];
  const HANDS = [
    [1, 1],
    [2, 5],
    [3, 4],
    [4, 3],
    [5, 5],
    [6, 1],
    [4, 6],
  ].map((pair) => [...pair, 3]);
  const ROLLS = {
    noStrike: ({ yours }) => yours.attackRoll,
    noDefence: ({ yours }) => yours.defenceRoll,
    noAttack: ({ theirs }) => theirs.attackRoll,
    noGuard: ({ theirs }) => theirs.defenceRoll,
  };
  const scenes = MOMENTS.flatMap((moment) => HANDS.map((hand) => fightWith([], hand, moment))).map(
    ({ you, foe, snapshot: { table, round, lastStrike, edge, brace, poison } }) => {
      const [strike, guard, spare] = table.hand.map(({ face }) => face);
      const [toCome, shown] = [table.exchanges.length - 1, table.exchanges[0]];
      // Nobody falls, so that everything has its turn.
      const hardy = {
        health: 10 * you.health,
        mostHealth: 10 * you.mostHealth,
        strength: you.strength,
        attack: you.attack,
      };
      return {
        you: hardy,
        foe,
        round,
        toCome,
        strike,
        guard,
        ...shown,
        spare: toCome ? 0 : spare,
        lastStrike,
        edge,
        brace,
        poison,
      };
    },
  );

  /** What the two traits' own entries promise, set against the exchange that they make. */
  function brokenPromises(traits, scene) {
    const exchange = exchangeIn(scene, traits);
    const { yours, theirs, sequels, fired } = exchange;
    const answer = theirs.lands ? (theirs.damage > 0 ? 'wounded' : 'blocked') : null;
    const due = (list) =>
      traits.flatMap((trait) => trait[list] ?? []).filter(([when]) => CONDITIONS[when](scene, answer));
    const total = (list, name) => sum(due(list).map(([, what, by]) => (what === name ? by : 0)));
    const silent = traits.filter(
      (trait) =>
        [...due('changes'), ...due('sequels')].some((effect) =>
          [...(trait.changes ?? []), ...(trait.sequels ?? [])].includes(effect),
        ) !== fired.includes(trait),
    );
    return [
      ...Object.keys(ROLLS).filter((nothing) => total('changes', nothing) > 0 && ROLLS[nothing](exchange) !== 0),
      ...Object.keys(sequels).filter((name) => sequels[name] !== total('sequels', name)),
      ...(yours.times === 1 + total('changes', 'extraStrikes') ? [] : ['strikes']),
      ...silent.map(({ name }) => name),
    ];
  }

  const faultsAmong = (pairs) =>
    pairs.flatMap((ids) =>
      scenes.flatMap((scene) => brokenPromises(ids.map(traitOf), scene).map((fault) => `${ids}: ${fault}`)),
    );
  const relicPairs = RELIC_IDS.flatMap((one, nth) => RELIC_IDS.slice(0, nth).map((other) => [one, other]));

  test('every pair of relics', () => {
    expect(faultsAmong(relicPairs)).toEqual([]);
  });

  test('every relic, against every champion’s rule and every twist', () => {
    expect(
      faultsAmong(RELIC_IDS.flatMap((relic) => [...FOE_IDS, ...TWIST_IDS].map((other) => [relic, other]))),
    ).toEqual([]);
  });

  test('a relic that works on a face is never offered with one that has cut that face away', () => {
    const FACE_NEEDED = { ones: 1, twos: 2, sixes: 6 };
    const climber = newRun(START);
    const clashes = relicPairs
      .flatMap((pair) => [pair, pair.toReversed()])
      .filter((relics) => {
        const isOffered = isOfUse({ ...climber, relics: relics.slice(0, 1) }, relics[1]);
        return (
          isOffered &&
          relics.some((relic) => {
            const { needs, recut } = RELICS[relic];
            return needs in FACE_NEEDED && !recut && facesShowing({ ...climber, relics }, FACE_NEEDED[needs]) === 0;
          })
        );
      });
    expect(clashes).toEqual([]);
    expect([[], ['lead-weight']].map((relics) => isOfUse({ ...climber, relics }, 'snake-eye'))).toEqual([true, false]);
  });

  test('Skeleton Key’s nothing is nothing, even against the Tortoise Warden', () => {
    expect(fightWith(['skeleton-key', 'tortoise-warden'], [3, 4]).foresee(PLACING).yours.defenceRoll).toBe(0);
  });
});

test('a felling strike spares you the answer, unless the harpy has struck first', () => {
  const lastLegs = { wounds: 95, foeWounds: 295 };
  const winners = [[], ['storm-harpy']].map((ids) => fightWith(ids, [4, 1], lastLegs).afterPlacing(PLACING).winner);
  expect(winners).toEqual(['a', 'b']);
});

test('neither poison nor healing saves a fighter who has fallen', () => {
  const { you, foe } = fightWith(['vampire-tooth'], [6, 1], { wounds: 56, foeWounds: 268, poison: 9 }).afterPlacing(
    PLACING,
  );
  expect([you.health, foe.health]).toEqual([0, 2]);
});

test('the champion grows furious from exchange 10', () => {
  expect([8, 9].map((round) => outcomeOf(fightWith([], [4, 4], { round })).foe)).toEqual(['2/10', '2/11']);
});
