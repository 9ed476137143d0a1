import { CHAMPION_IDS } from '../../../../../renderer/games/magical-arena/common/content/champions';
import { scriptedDice } from '../../../../../renderer/games/magical-arena/common/rules/dice';
import { TOWER_CHAMPIONS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/champion-rules';
import { FIGHTERS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELIC_IDS, RELICS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/relics';
import { matchupOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/matchup';
import { TowerFight } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/tower-fight';

const BUILDS = { a: { health: 100, strength: 6, attack: 6 }, b: { health: 200, strength: 2, attack: 10 } };
const PLACING = { type: 'place', strike: 0, guard: 1 };
const threes = () => scriptedDice(Array(9).fill(3));

/**
 * The champion rolls 5 to attack and 3 to defend, so with no trait a strike deals 6 × its die − 6, and a guard lets
 * through 50 − 6 × its die. The first of `rolls` strikes, and the second guards.
 */
function battleWith(id, rolls, { attackDie = 5, wounds = 10, foeWounds = 20, also = [], ...moment } = {}) {
  const relics = [id, ...also].filter((each) => each in RELICS);
  const climber = { fighter: id in FIGHTERS ? id : 'challenger', rank: 0, floor: 0, forged: [], relics };
  const real = matchupOf(climber, { champion: id in TOWER_CHAMPIONS ? id : 'bone-king', isCrowned: false });
  const matchup = { ...real, builds: BUILDS, traits: id in TOWER_CHAMPIONS ? real.traits : real.traits.slice(0, -1) };
  const { clash } = TowerFight.begin(matchup, wounds, scriptedDice([attackDie, 3, ...rolls]));
  clash.sides.b.wounds = foeWounds;
  return new TowerFight(matchup, { ...clash, round: 2, lastStrike: 3, ...moment });
}

function outcomeOf(fight) {
  const after = fight.afterPlacing(PLACING, threes());
  const { you, foe, clash } = after;
  return {
    dealt: fight.foe.health - foe.health,
    taken: fight.you.health - you.health,
    you: `${you.strength}/${you.attack}`,
    foe: `${foe.strength}/${foe.attack}`,
    poison: clash.poison,
    rerolls: after.usesLeft('reroll'),
    next: clash.table.hand,
  };
}

const SPARE = { also: ['third-die'] };
const LOW_ATTACK = { attackDie: 2 };

// A trait, the rolls that set it off, how the round then differs from a plain one, and rolls that do not.
// biome-ignore format: a table.
const FIRING = [
  ['twin-fangs', [[4, 4]], { dealt: 36 }, [[4, 5]]],
  ['twin-shields', [[4, 4]], { taken: 12 }, [[4, 5]]],
  ['wedding-rings', [[4, 4]], { you: '7/7' }, [[4, 5]]],
  ['echo-shell', [[4, 4]], { dealt: 24, rerolls: 6 }, [[4, 5]]],
  ['magpie', [[4, 4]], { taken: 20, next: [3, 3, 4] }, [[4, 5]]],
  ['lucky-seven', [[4, 3]], { dealt: 30, taken: 26 }, [[4, 4]]],
  ['spiral-stair', [[4, 5]], { dealt: 30 }, [[4, 6]]],
  ['siege-ladder', [[4, 1]], { dealt: 30 }, [[4, 1], { lastStrike: 0 }]],
  ['skeleton-key', [[5, 1]], { dealt: 30 }, [[4, 5]]],
  ['parrying-dagger', [[4, 3]], { taken: 12 }, [[3, 4]]],
  ['bramble-mail', [[4, 5], LOW_ATTACK], { dealt: 28 }, [[4, 3], LOW_ATTACK]],
  ['pilgrims-flask', [[4, 5], LOW_ATTACK], { taken: -2 }, [[4, 3], LOW_ATTACK]],
  ['little-anvil', [[4, 5], LOW_ATTACK], { you: '6/7' }, [[4, 3], LOW_ATTACK]],
  ['boomerang', [[4, 5], LOW_ATTACK], { next: [3, 3, 5] }, [[4, 3], LOW_ATTACK]],
  ['humble-crown', [[4, 5]], { dealt: 24 }, [[4, 4]]],
  ['thimble', [[4, 2]], { taken: 26 }, [[2, 3]]],
  ['mountain-heart', [[4, 6]], { you: '7/6' }, [[6, 5]]],
  ['adder', [[3, 4]], { dealt: 15, poison: 3 }, [[4, 3]]],
  ['nightshade', [[5, 4]], { dealt: 27, poison: 3 }, [[4, 5]]],
  ['scorpion', [[4, 5]], { dealt: 23, poison: 5 }, [[5, 4]]],
  ['plague-mask', [[4, 5], { poison: 3 }], { taken: 10 }, [[4, 5]]],
  ['snake-eye', [[1, 5]], { dealt: 30 }, [[2, 1]]],
  ['vial-of-rust', [[3, 5]], { foe: '1/10' }, [[4, 1]]],
  ['sunstone', [[6, 5]], { dealt: 48 }, [[5, 6]]],
  ['vampire-tooth', [[6, 5]], { taken: 16 }, [[5, 6]]],
  ['thunder-hammer', [[5, 4]], { taken: 6 }, [[4, 5]]],
  ['wolf-pelt', [[4, 2]], { dealt: 30 }, [[2, 3]]],
  ['war-horn', [[4, 2], { round: 1 }], { dealt: 36 }, [[4, 2]]],
  ['war-drum', [[4, 2], { round: 6 }], { dealt: 36 }, [[4, 2], { round: 4 }]],
  ['headsmans-axe', [[4, 2], { foeWounds: 100 }], { dealt: 36 }, [[4, 2], { foeWounds: 99 }]],
  ['phoenix-feather', [[4, 2], { wounds: 50 }], { dealt: 30, taken: 32 }, [[4, 2], { wounds: 49 }]],
  ['spinning-top', [[4, 2], { isHandled: true }], { dealt: 24 }, [[4, 2]]],
  ['sling', [[4, 2, 5], SPARE], { dealt: 36 }, [[4, 2]]],
  ['buckler', [[4, 2, 4], SPARE], { taken: 26 }, [[4, 2]]],

  ['straw-knight', [[4, 5], LOW_ATTACK], { dealt: 24 }, [[4, 3], LOW_ATTACK]],
  ['moss-troll', [[4, 5]], { dealt: 8 }, [[5, 4]]],
  ['glass-duelist', [[5, 4]], { taken: 46 }, [[4, 4]]],
  ['iron-abbess', [[5, 4]], { dealt: 6 }, [[4, 5]]],
  ['ember-witch', [[5, 2]], { foe: '2/12' }, [[2, 3]]],
  ['storm-harpy', [[5, 4]], { taken: 38 }, [[4, 5]]],
  ['tortoise-warden', [[3, 4]], { dealt: 6 }, [[4, 3]]],
  ['bone-king', [[6, 5]], { dealt: 10 }, [[6, 5], LOW_ATTACK]],
  ['rune-golem', [[3, 4]], { dealt: 18 }, [[4, 3]]],
  ['dragon-knight', [[6, 4], { round: 3 }], { taken: 46, foe: '2/11' }, [[5, 6]]],
];

// A relic, its tool and uses, and the table once it is used on the 2 of a hand of 2 and 4, with a 3 to come.
// biome-ignore format: a table.
const TOOLS = [
  ['rabbits-foot', 'reroll', 7, { hand: [3, 4] }],
  ['turncoat-coin', 'flip', 1, { hand: [5, 4] }],
  ['jesters-cap', 'flip', 3, { hand: [5, 4] }],
  ['jewellers-chisel', 'raise', 4, { hand: [3, 4] }],
  ['looking-glass', 'copy', 2, { hand: [4, 4] }],
  ['hall-of-mirrors', 'copy', 5, { hand: [4, 4] }],
  ['thiefs-glove', 'swap', 1, { hand: [5, 4], attackDie: 2 }],
  ['evil-eye', 'jinx', 2, { hand: [2, 4], attackDie: 3 }],
  ['deep-pocket', 'keep', 3, { hand: [3, 4], kept: 2 }],
  ['trickster', 'flip', 2, { hand: [5, 4] }],
];

// A relic, and what its last die shows for each roll from 1 to 6.
const DICE = [
  ['lead-weight', 2, '423456'],
  ['gamblers-file', 2, '163456'],
  ['third-die', 3, '123456'],
  ['glass-die', 3, '111666'],
  ['knucklebone', 3, '122334'],
];

test('every relic and every champion’s rule is in a table here', () => {
  expect([...FIRING, ...TOOLS, ...DICE].map(([id]) => id)).toEqual(
    expect.arrayContaining([...RELIC_IDS, ...CHAMPION_IDS]),
  );
});

test('with no trait, a round is the duel’s sum twice over', () => {
  expect(outcomeOf(battleWith('none', [4, 2]))).toMatchObject({ dealt: 4 * 6 - 3 * 2, taken: 5 * 10 - 2 * 6 });
});

test.each(FIRING)('%s fires, and shows that it has, only when it should', (id, hit, change, miss) => {
  const firedOn = (dice) => battleWith(id, ...dice).foresee(PLACING).fired;
  expect(outcomeOf(battleWith(id, ...hit))).toEqual({ ...outcomeOf(battleWith('none', ...hit)), ...change });
  expect(outcomeOf(battleWith(id, ...miss))).toEqual(outcomeOf(battleWith('none', ...miss)));
  expect([firedOn(hit), firedOn(miss)]).toEqual([[RELICS[id] ?? TOWER_CHAMPIONS[id].rule], []]);
});

test.each(TOOLS)('%s can %s, %i times a fight', (id, type, uses, table) => {
  const after = battleWith(id, [2, 4]).afterHandling({ type, die: 0 }, threes());
  expect([after.clash.table, after.usesLeft(type)]).toMatchObject([table, uses - 1]);
  const spent = battleWith(id, [2, 4], { spent: { [type]: uses } });
  const offersIt = ({ handlings }) => handlings.some((handling) => handling.type === type);
  expect([battleWith(id, [2, 4]), spent].map(offersIt)).toEqual([true, false]);
});

test.each(DICE)('%s makes a hand of %i, whose last die is marked %s', (id, size, faces) => {
  const hands = [1, 2, 3, 4, 5, 6].map((roll) => battleWith(id, Array(size).fill(roll)).clash.table.hand);
  expect([hands[0].length, hands.map((hand) => hand.at(-1)).join('')]).toEqual([size, faces]);
});

test('a kept die joins the next hand, and that one only', () => {
  const next = battleWith('deep-pocket', [6, 4])
    .afterHandling({ type: 'keep', die: 0 }, threes())
    .afterPlacing(PLACING, threes());
  expect([next.clash.table.hand, outcomeOf(next).next]).toEqual([
    [3, 3, 6],
    [3, 3],
  ]);
});

test('the Corsair earns a reroll by a wound, and not by a block', () => {
  expect([[[4, 5]], [[4, 5], LOW_ATTACK]].map((dice) => outcomeOf(battleWith('corsair', ...dice)).rerolls)).toEqual([
    4, 3,
  ]);
});

test('a felling strike spares you the answer, unless the harpy has struck first', () => {
  const lastLegs = { wounds: 95, foeWounds: 195 };
  const winners = ['none', 'storm-harpy'].map(
    (id) => battleWith(id, [4, 1], lastLegs).afterPlacing(PLACING, threes()).winner,
  );
  expect(winners).toEqual(['a', 'b']);
});

test('neither poison nor healing saves a fighter who has fallen', () => {
  const { you, foe } = battleWith('vampire-tooth', [6, 1], { wounds: 56, foeWounds: 168, poison: 9 }).afterPlacing(
    PLACING,
    threes(),
  );
  expect([you.health, foe.health]).toEqual([0, 2]);
});

test('the champion grows furious from round 10', () => {
  expect([8, 9].map((round) => outcomeOf(battleWith('none', [4, 4], { round })).foe)).toEqual(['2/10', '2/11']);
});
