import fc from 'fast-check';
import { CLASSES, RULE_SETS } from '../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { HeroFight, MOVES, openingPosition } from '../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { firstFrame, nextFrame, replay } from '../../../../../renderer/games/heros-quest/modes/match/rules/frames';
import { withResult } from '../../../../../renderer/games/heros-quest/modes/match/rules/records';

const { classic, balanced } = RULE_SETS;
const NAMES = { ranger: 'R', mage: 'M', barbarian: 'B' };
const PEOPLE = Object.fromEntries(CLASSES.map((hero) => [hero, { player: 'person', name: '' }]));
const level = (value, most) => ({ value, most });

/** Dice that give these rolls, and note the ranges that they were asked for. */
function scripted(...rolls) {
  const asked = [];
  return { asked, between: (least, most) => asked.push([least, most]) && rolls.shift() };
}

/** Plays one move from the largest classic stats, with some changed. */
function played(turn, move, rolls, changes = {}) {
  const { heroes } = openingPosition(classic, NAMES, { between: (_, most) => most });
  for (const [hero, fields] of Object.entries(changes)) Object.assign(heroes[hero], fields);
  const fight = new HeroFight(classic, { heroes, turn, round: 1, winner: null });
  const dice = scripted(...rolls);
  const events = fight.play(move, dice);
  return { ...fight.snapshot().heroes, fight, events, asked: dice.asked };
}

const attack = (target) => ({ type: 'attack', target });

test('classic stats are rolled from the original game’s ranges', () => {
  const statsWith = (pick) =>
    Object.values(openingPosition(classic, NAMES, { between: pick }).heroes).map((hero) =>
      [
        hero.health.value,
        hero.energy.value,
        hero.healthPotions,
        hero.energyPotions,
        hero.special.value,
        hero.special.most,
      ].join(' '),
    );
  expect(statsWith(Math.min)).toEqual(['10 4 1 1 4 4', '8 6 2 1 0 0', '14 8 1 2 0 4']);
  expect(statsWith(Math.max)).toEqual(['14 8 3 3 8 8', '10 12 3 2 0 0', '18 12 2 3 0 8']);
});

test.each([
  [1, 0, 0],
  [3, 0, 0],
  [4, 1, 0],
  [6, 1, 0],
  [7, 2, 1],
  [12, 2, 1],
  [13, 3, 2],
  [20, 3, 2],
])('a bow’s %i deals %i and wins back %i energy, for an arrow', (roll, damage, energy) => {
  const { ranger, mage } = played('ranger', attack('mage'), [roll], { ranger: { energy: level(4, 8) } });
  expect([mage.health.value, ranger.energy.value, ranger.special.value]).toEqual([10 - damage, 3 + energy, 7]);
});

test.each([
  [1, 0, 0],
  [2, 0, 0],
  [3, 1, 0],
  [6, 1, 0],
  [7, 2, 1],
  [16, 2, 1],
  [17, 3, 0],
  [20, 3, 0],
])('a fireball’s %i deals %i and wins back %i energy', (roll, damage, energy) => {
  const { ranger, mage } = played('mage', attack('ranger'), [roll]);
  expect([ranger.health.value, mage.energy.value]).toEqual([14 - damage, 11 + energy]);
});

test.each([
  [1, 0, 4],
  [3, 0, 4],
  [4, 2, 3],
  [8, 2, 3],
  [9, 3, 2],
  [16, 3, 2],
  [17, 4, 1],
  [20, 4, 1],
])('an axe’s %i deals %i, or double from full rage, and leaves %i rage', (roll, damage, rage) => {
  for (const [before, force] of [
    [0, 1],
    [8, 2],
  ]) {
    const { ranger, barbarian } = played('barbarian', attack('ranger'), [roll], {
      barbarian: { special: level(before, 8) },
    });
    expect([ranger.health.value, barbarian.special.value, barbarian.energy.value]).toEqual([
      14 - force * damage,
      rage,
      11,
    ]);
  }
});

test('rest is free, and gives 3 to 6 of each', () => {
  const { mage, asked } = played('mage', { type: 'rest' }, [4, 5], {
    mage: { health: level(1, 10), energy: level(0, 12) },
  });
  expect([mage.health.value, mage.energy.value, asked]).toEqual([
    5,
    5,
    [
      [3, 6],
      [3, 6],
    ],
  ]);
});

test('a potion costs 1 energy and restores half the most, rounded down', () => {
  const changes = { ranger: { health: level(1, 13), energy: level(2, 7) } };
  expect(played('ranger', { type: 'health-potion' }, [], changes).ranger).toMatchObject({
    health: { value: 7 },
    energy: { value: 1 },
    healthPotions: 2,
  });
  expect(played('ranger', { type: 'energy-potion' }, [], changes).ranger).toMatchObject({
    energy: { value: 4 },
    energyPotions: 2,
  });
});

test.each([
  [1, [], 8],
  [2, [], 8],
  [3, [], 7],
  [6, [[2, 5]], 6],
])('with %i arrows missing, picking up rolls %j', (missing, ranges, after) => {
  const { ranger, asked } = played('ranger', { type: 'pick-up-arrows' }, [4], {
    ranger: { special: level(8 - missing, 8) },
  });
  expect([asked, ranger.special.value]).toEqual([ranges, after]);
});

test('a healed rival cannot attack the Mage on their next turn, and only then', () => {
  const { fight, barbarian, asked } = played('mage', { type: 'heal', target: 'barbarian' }, [5], {
    barbarian: { health: level(2, 18) },
  });
  expect([barbarian.health.value, asked]).toEqual([7, [[3, 6]]]);
  expect([fight.refusal(attack('mage')), fight.refusal(attack('ranger'))]).toEqual(['allied', null]);
  for (const _ of CLASSES) fight.play({ type: 'rest' }, scripted(3, 3));
  expect(fight.refusal(attack('mage'))).toBeNull();
});

test.each([
  [attack('mage'), { ranger: { energy: level(0, 8) } }],
  [attack('mage'), { ranger: { special: level(0, 8) } }],
  [attack('mage'), { mage: { health: level(0, 10) } }],
  [attack('ranger'), {}],
  [{ type: 'health-potion' }, { ranger: { health: level(1, 14), healthPotions: 0 } }],
  [{ type: 'heal', target: 'mage' }, {}],
])('a refused action costs no turn: %j with %j', (move, changes) => {
  const { fight, events } = played('ranger', move, [], changes);
  expect([events, fight.snapshot().turn]).toEqual([[], 'ranger']);
});

test('the fallen lose their turns, and the last one alive wins', () => {
  const { fight } = played('ranger', attack('mage'), [20], {
    mage: { health: level(1, 10) },
    ranger: { health: level(1, 14) },
  });
  expect(fight.snapshot()).toMatchObject({ turn: 'barbarian', winner: null });
  fight.play(attack('ranger'), scripted(20));
  expect(fight.winner).toBe('barbarian');
});

test('nightfall ends even a match in which everyone only rests', () => {
  const frames = replay({ rules: 'balanced', seats: PEOPLE, seed: 1 }, Array(200).fill({ type: 'rest' }));
  const { winner, round } = frames.at(-1).position;
  expect(CLASSES).toContain(winner);
  expect([round >= balanced.nightfall, round <= 30]).toEqual([true, true]);
});

test('no sequence of actions takes any stat out of bounds', () => {
  const anyMove = fc.constantFrom(...Object.values(MOVES).flat());
  fc.assert(
    fc.property(
      fc.constantFrom('classic', 'balanced'),
      fc.nat(),
      fc.array(anyMove, { minLength: 150, maxLength: 300 }),
      (rules, seed, moves) => {
        const setup = { rules, seats: PEOPLE, seed };
        const faults = [];
        let frame = firstFrame(setup);
        for (const move of moves) {
          frame = nextFrame(setup, frame, move) ?? frame;
          const outOfBounds = Object.values(frame.position.heroes).filter(
            (hero) =>
              [hero.health, hero.energy, hero.special].some(({ value, most }) => !(value >= 0 && value <= most)) ||
              !(hero.healthPotions >= 0 && hero.energyPotions >= 0),
          );
          if (outOfBounds.length > 0) faults.push({ move, outOfBounds });
        }
        expect(faults).toEqual([]);
      },
    ),
  );
});

test('a result counts for each person, against the strongest bot', () => {
  const seats = { ranger: { player: 'person' }, mage: { player: 'hard' }, barbarian: { player: 'easy' } };
  expect(withResult(withResult([], { seats }, 'ranger'), { seats }, 'mage')).toEqual([
    { hero: 'ranger', against: 'hard', played: 2, won: 1 },
  ]);
});
