import { RULE_SETS } from '../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass, HeroFight } from '../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { offerOf, titleOf } from '../../../../../renderer/games/heros-quest/common/text';
import { firstFrame } from '../../../../../renderer/games/heros-quest/modes/match/rules/frames';

const LOW = { between: (least) => least };
const HIGH = { between: (_, most) => most };

function fightOf(names, change = () => {}) {
  const { position } = firstFrame({
    rules: 'balanced',
    seed: 1,
    seats: byClass((hero) => ({ player: 'person', name: names[hero] ?? '' })),
  });
  change(position);
  return new HeroFight(RULE_SETS.balanced, position);
}

test('an offer near the top says what will really be gained', () => {
  const fight = fightOf({}, ({ heroes: { ranger } }) => {
    Object.assign(ranger, { health: { value: 12, most: 19 }, energy: { value: 6, most: 7 } });
  });
  const briefs = ['health-potion', 'energy-potion', 'rest'].map((type) => offerOf(fight, { type }).brief);
  expect(briefs).toEqual(['+7 health', '+2 energy', '+1 energy']);
  expect(fight.play({ type: 'health-potion' }, LOW)).toMatchObject([{ amount: 7 }]);
});

test('a head hit at full energy wins back only what the shot cost', () => {
  expect(offerOf(fightOf({}), { type: 'attack', target: 'mage' }).detail).toContain('head for 5 (+1 energy)');
});

test('rivals are told apart before their names are cut short, and when they share one', () => {
  const titles = (fight) => ['mage', 'barbarian'].map((target) => titleOf(fight, { type: 'attack', target }));
  expect(titles(fightOf({ mage: 'Christopher A', barbarian: 'Christopher B' }))).toEqual([
    'Shoot Mage: Christopher A',
    'Shoot Barbarian: Christopher B',
  ]);
  const namesakes = fightOf({ mage: 'Sam', barbarian: 'sam' }).heroes;
  expect([namesakes.mage.name, namesakes.barbarian.name]).toEqual(['Sam the Mage', 'sam the Barbarian']);
});

test('a truce ends when the Mage falls', () => {
  const fight = fightOf({}, (position) => {
    position.turn = 'mage';
    position.heroes.mage.health.value = 1;
  });
  fight.play({ type: 'heal', target: 'ranger' }, LOW);
  expect(fight.snapshot().heroes.ranger.allied).toBe(true);
  fight.play({ type: 'attack', target: 'mage' }, HIGH);
  expect(fight.snapshot().heroes).toMatchObject({ mage: { health: { value: 0 } }, ranger: { allied: false } });
});
