import { FRENZY_ROUND, LANDS } from '../../../../../../renderer/games/heros-quest/modes/quest/content/lands';
import { MONSTER_IDS, MONSTERS } from '../../../../../../renderer/games/heros-quest/modes/quest/content/monsters';
import { intentText } from '../../../../../../renderer/games/heros-quest/modes/quest/text/explanations';
import { entryText } from '../../../../../../renderer/games/heros-quest/modes/quest/text/log';
import { HEAD, leaveAt, MISS, staged, TORSO } from './staging';

test('there are at least 24 kinds, every one is met on some road, and each land has two bosses', () => {
  const met = LANDS.flatMap(({ quiet, perilous, bosses }) => [...quiet, ...perilous, bosses].flat());
  expect(MONSTER_IDS.length).toBeGreaterThanOrEqual(24);
  expect(new Set(met)).toEqual(new Set(MONSTER_IDS));
  expect(LANDS.map(({ bosses }) => bosses.filter((kind) => MONSTERS[kind].isBoss).length)).toEqual([2, 2, 2]);
});

test.each(MONSTER_IDS)('the %s does the harm that it showed, round after round', (kind) => {
  const { fight, finishRound } = staged([kind]);
  for (let round = 0; round < 6 && !fight.isOver; round++) {
    for (const hero of fight.everyHero) hero.revive(30);
    const shown = fight.everyHero.map((hero) => fight.threatTo(hero));
    const blows = finishRound().filter(
      ({ type, stat, why }) => type === 'changed' && stat === 'health' && why === 'hit',
    );
    const lostBy = ({ id }) => blows.reduce((lost, { who, by }) => (who === id ? lost - by : lost), 0);
    expect(fight.everyHero.map(lostBy)).toEqual(shown);
  }
});

test.each([
  ['armour takes from a hit', ['mud-crab'], 'ranger', 2],
  ['a resisted weapon is halved', ['wisp'], 'ranger', 3],
  ['another weapon is not', ['wisp'], 'mage', 6],
  ['a protector halves hits on others', ['leech', 'drowned-knight'], 'mage', 3],
  ['but not on itself', ['drowned-knight', 'leech'], 'mage', 6],
  ['a wary monster dodges the first hit', ['heron'], 'mage', 0],
])('%s', (_, pack, lead, wounds) => {
  const { play, first } = staged(pack, { lead });
  play(`attack ${first.id}`, HEAD);
  expect(first.wounds).toBe(wounds);
});

test('a miss does not use up a dodge, and the second hit lands', () => {
  const { play, first } = staged(['heron']);
  for (const face of [MISS, HEAD, HEAD]) play('attack heron-1', face);
  expect(first.wounds).toBe(4);
});

test('thorns and a last gasp sting, but never fell', () => {
  const thorny = staged(['briar-king']);
  thorny.play('attack briar-king-1', TORSO);
  const { play, first, mage, barbarian, ranger } = staged(['puffcap', 'wolf'], { health: { mage: 2 } });
  leaveAt(first, 1);
  play('attack puffcap-1', TORSO);
  expect([thorny.ranger, ranger, mage, barbarian].map(({ health }) => health)).toEqual([11, 12, 1, 15]);
});

test('a vengeful monster turns on whoever hit it last, and a stoked one grows', () => {
  const [badger, golem] = [staged(['badger']), staged(['golem'])];
  for (const hero of ['ranger', 'mage']) {
    badger.play('attack badger-1', TORSO);
    golem.play('attack golem-1', TORSO);
    expect(badger.first.intent.target).toBe(hero);
  }
  expect(golem.first.conditions.might).toBe(2);
});

test('enough harm in one round staggers a boar, and the log says why it does nothing', () => {
  const { play, finishRound, seen } = staged(['boar']);
  finishRound();
  play('attack boar-1', HEAD);
  play('set-up boar-1');
  play('attack boar-1', HEAD);
  expect(entryText(seen(), finishRound())).toContain('Thorn Boar has been stopped, and does nothing');
});

test('bones get up once, and only the second fall earns glory', () => {
  const { play, first, ranger, mage } = staged(['bog-bones', 'wolf']);
  leaveAt(first, 1);
  play('attack bog-bones-1', HEAD);
  expect([first.health, ranger.renown.glory]).toEqual([8, 0]);
  leaveAt(first, 1);
  play('attack bog-bones-1', HEAD);
  expect([first.isAlive, mage.renown.glory]).toEqual([false, 8]);
});

test('stolen glory goes to whoever fells the thief, or is lost when it flees', () => {
  const [caught, missed] = [staged(['magpie']), staged(['magpie'])];
  caught.finishRound();
  leaveAt(caught.first, 1);
  caught.play('attack magpie-1', HEAD);
  while (!missed.fight.isOver) missed.finishRound();
  expect([caught.ranger.renown.glory, missed.mage.renown.glory, missed.first.hasFled]).toEqual([6, 3, true]);
});

test('a shield says whom it is for, wears down in sight, and is gone when the monsters next move', () => {
  const { fight, play, finishRound, first, seen } = staged(['drowned-knight']);
  expect(intentText(fight, first)).toBe('Gives itself 6 block');
  finishRound();
  expect(entryText(seen(), play('attack drowned-knight-1', TORSO))).toContain('Drowned Knight: −4 block');
  finishRound();
  expect([first.conditions.block, first.wounds]).toEqual([0, 0]);
});

test('a boss’s minions flee when it falls', () => {
  const { fight, play, finishRound, first } = staged(['fen-hag']);
  finishRound();
  expect(fight.monsters).toHaveLength(2);
  leaveAt(first, 1);
  play('attack fen-hag-1', HEAD);
  expect(fight.isOver).toBe(true);
});

test('a long fight turns to frenzy', () => {
  const { fight, finishRound, first } = staged(['wolf']);
  fight.round = FRENZY_ROUND - 1;
  finishRound();
  expect(first.intent.power).toBe(7);
});

test('a lone Mage cannot hold a boar in parley for ever', () => {
  const { fight, play, finishRound, first } = staged(['boar'], {
    skills: ['parley'],
    health: { ranger: 0, barbarian: 0 },
  });
  while (!fight.isOver && fight.round < 40) {
    if (first.intent.act === 'attack') play('parley boar-1');
    finishRound();
  }
  expect(fight.isOver).toBe(true);
});
