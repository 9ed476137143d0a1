import { CLASSES } from '../../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { isMove, SKILL_IDS, SKILLS } from '../../../../../../renderer/games/heros-quest/modes/quest/content/skills';
import { legalDeeds, moveOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/deeds';
import { previewOf, refusalTextFor } from '../../../../../../renderer/games/heros-quest/modes/quest/text/offers';
import { GRAZE, HEAD, leaveAt, MISS, staged, TORSO } from './staging';

const having = (skill, pack = ['ogre', 'wolf'], options = {}) =>
  staged(pack, { lead: SKILLS[skill].hero, skills: [skill], ...options });

test.each(CLASSES)('the %s has at least 15 skills', (hero) => {
  expect(SKILL_IDS.filter((skill) => SKILLS[skill].hero === hero).length).toBeGreaterThanOrEqual(15);
});

// biome-ignore format: a table.
test.each([
  ['volley', 'volley', [TORSO, HEAD], { first: { wounds: 4 }, second: { wounds: 5 }, ranger: { specialLeft: 2 } }],
  ['double-shot', 'double-shot ogre-1', [TORSO, HEAD], { first: { wounds: 9 } }],
  ['pinning-shot', 'pinning-shot ogre-1', [TORSO], { first: { intent: null } }],
  ['pinning-shot', 'pinning-shot ogre-1', [MISS], { first: { intent: { act: 'attack' } } }],
  ['barbed-arrow', 'barbed-arrow ogre-1', [TORSO], { first: { conditions: { bleeding: 2 } } }],
  ['hunters-mark', 'hunters-mark ogre-1', [TORSO], { first: { conditions: { mark: 1 } } }],
  ['sure-shot', 'sure-shot ogre-1', [], { first: { wounds: 6 } }],
  ['parting-shot', 'parting-shot ogre-1', [TORSO], { second: { intent: { target: 'barbarian' } }, barbarian: { trust: { ranger: -1 } } }],
  ['keen-eye', 'attack ogre-1', [MISS], { first: { wounds: 2 } }],
  ['broadheads', 'attack ogre-1', [HEAD], { first: { wounds: 6 } }],
  ['ambusher', 'attack ogre-1', [TORSO], { first: { wounds: 8 } }],
  ['spotter', 'set-up ogre-1', [], { first: { conditions: { opening: 8 } } }],
  ['firestorm', 'firestorm', [TORSO, MISS], { first: { wounds: 5 }, second: { wounds: 0 } }],
  ['parley', 'parley wolf-1', [], { second: { intent: null } }],
  ['healing-rain', 'healing-rain', [], { ranger: { health: 16 }, mage: { health: 18 }, barbarian: { health: 22 } }],
  ['siphon', 'siphon ogre-1', [HEAD], { ranger: { health: 18 } }],
  ['frost-lance', 'frost-lance wolf-1', [TORSO], { second: { wounds: 5, intent: { power: 0 } } }],
  ['ember-curse', 'ember-curse ogre-1', [], { first: { wounds: 2, conditions: { bleeding: 3 } } }],
  ['warm-hands', 'heal ranger', [], { ranger: { health: 16, isAllied: false } }],
  ['white-fire', 'attack ogre-1', [GRAZE], { first: { wounds: 3 } }],
  ['strong-wards', 'guard ranger', [], { ranger: { conditions: { block: 9 } } }],
  ['cleave', 'cleave', [TORSO, TORSO], { first: { wounds: 4 }, second: { wounds: 4 } }],
  ['roar', 'roar', [], { second: { intent: { target: 'barbarian' } }, barbarian: { conditions: { block: 8 } } }],
  ['execute', 'execute ogre-1', [], { first: { wounds: 9 }, barbarian: { specialLeft: 0 } }],
  ['reckless-swing', 'reckless-swing ogre-1', [TORSO], { first: { wounds: 7 }, barbarian: { health: 16 } }],
  ['second-wind', 'second-wind', [], { barbarian: { health: 25 } }],
  ['sunder', 'sunder ogre-1', [TORSO], { first: { wounds: 5, openedBy: 'barbarian', conditions: { opening: 4 } } }],
  ['barn-door', 'guard ranger', [], { ranger: { conditions: { block: 0 } }, barbarian: { conditions: { block: 7 } } }],
])('with %s, "%s" on %j', (skill, move, faces, expected) => {
  const scene = having(skill);
  scene.play(move, ...faces);
  expect(scene).toMatchObject(expected);
});

test.each([
  ['trick-shot', 'trick-shot wolf-1', { ranger: { renown: { glory: 4 } } }],
  ['trophy-hunter', 'attack wolf-1', { ranger: { renown: { glory: 3 } } }],
  ['scavenger', 'attack wolf-1', { ranger: { specialLeft: 6, energy: 8 } }],
  ['feast', 'attack wolf-1', { barbarian: { health: 23 } }],
])('a felling blow with %s', (skill, move, expected) => {
  const scene = having(skill);
  leaveAt(scene.second, 1);
  scene.play(move, TORSO);
  expect(scene).toMatchObject(expected);
});

test('Second dawn raises the fallen, which is a rescue', () => {
  const { play, ranger, mage } = having('second-dawn', ['boar'], { health: { ranger: 0 } });
  play('second-dawn ranger');
  expect([ranger.health, mage.renown.rescues]).toEqual([7, 1]);
});

test('bleeding ebbs, and leaves the felling blow to a hero', () => {
  const { play, finishRound, first } = having('ember-curse', ['boar']);
  play('ember-curse boar-1');
  leaveAt(first, 5);
  expect([1, 2].map(() => finishRound() && [first.health, first.conditions.bleeding])).toEqual([
    [2, 2],
    [1, 1],
  ]);
});

test('a set-up waits for another hero, and passes armour', () => {
  const { play, finishRound, first } = staged(['mud-crab']);
  play('set-up mud-crab-1');
  finishRound();
  play('attack mud-crab-1', TORSO);
  expect(first.wounds).toBe(1);
  play('attack mud-crab-1', TORSO);
  expect([first.wounds, first.openedBy]).toEqual([11, null]);
});

test.each(SKILL_IDS.filter(isMove))('%s can be used in the last fight, and does something there', (skill) => {
  const { fight, seen } = having(skill, []);
  const [deed] = legalDeeds(fight, fight.hero).filter(({ type }) => type === skill);
  expect(previewOf(seen(), fight.hero.id, deed).promises).not.toEqual([]);
});

test('a move that cannot be made says why', () => {
  const { fight, barbarian } = having('execute', ['boar']);
  barbarian.gainSpecial(-1);
  const reasons = ['execute', 'guard', 'attack'].map((type) => refusalTextFor(fight, moveOf(barbarian, { type })));
  expect(reasons).toEqual(['Needs 4 rage.', 'No blow is coming.', null]);
});
