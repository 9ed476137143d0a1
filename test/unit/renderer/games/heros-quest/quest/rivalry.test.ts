import { range } from '../../../../../../renderer/core/lists';
import { Random } from '../../../../../../renderer/core/random';
import { HARD } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/hard';
import { NORMAL } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/normal';
import { deedOf, optionsOf } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/player';
import { afterChoice } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/choices';
import { fightOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/fight';
import { memoriesOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/memories';
import { enemyOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/trust';
import { challengeOf, linesAbout } from '../../../../../../renderer/games/heros-quest/modes/quest/text/voices';
import { HEAD, journeyOf, leaveAt, MISS, staged, TORSO } from './staging';

describe('trust', () => {
  test('felling a friend’s claim wins the glory, costs trust, and is answered', () => {
    const { play, first, ranger, mage, seen } = staged(['wolf', 'boar']);
    play('attack wolf-1', HEAD);
    leaveAt(first, 1);
    const happenings = play('attack wolf-1', TORSO);
    expect([mage.renown.glory, ranger.trust.mage]).toEqual([7, -2]);
    expect(linesAbout(seen(), [{ number: 0, happenings }])).toEqual([{ who: 'ranger', text: 'That was mine, mage.' }]);
    const atTheSummit = { ...seen(), memories: memoriesOf(seen(), happenings) };
    expect(challengeOf(atTheSummit, 'ranger', 'mage').text).toBe('Remember the Wolf, mage? I do.');
  });

  test('finishing a friend’s set-up is no theft, but a gift', () => {
    const { play, first, ranger, mage } = staged(['wolf', 'boar']);
    first.harmBy.ranger = 10;
    leaveAt(first, 6);
    play('set-up wolf-1');
    play('attack wolf-1', TORSO);
    expect([ranger.trust.mage, mage.trust.ranger]).toEqual([0, 1]);
  });

  test('a rescue earns glory and trust, once in a fight', () => {
    const { play, finishRound, ranger, mage } = staged(['wolf'], { lead: 'mage', health: { ranger: 1 } });
    for (const _ of range(2)) {
      play('guard ranger');
      finishRound();
    }
    expect([mage.renown, ranger.trust.mage, ranger.isAlive]).toEqual([{ glory: 7, fellings: 0, rescues: 1 }, 2, true]);
  });

  test('one who falls blames those who could have guarded, and no others', () => {
    const { play, finishRound, ranger, barbarian } = staged(['wolf'], { lead: 'mage', health: { ranger: 1 } });
    barbarian.gainEnergy(-9);
    play('attack wolf-1', MISS);
    finishRound();
    expect([ranger.isAlive, ranger.trust]).toEqual([false, { ranger: 0, mage: -2, barbarian: 0 }]);
  });

  test.each([
    ['ranger', 'guard goblin-1', ['goblin', 'toad', 'badger']],
    ['mage', 'guard ranger', ['wolf', 'toad', 'wolf']],
    ['barbarian', 'guard ranger', ['wolf', 'toad', 'wolf']],
  ])('the %s is blamed exactly when "%s" would have saved the friend', (lead, guard, pack) => {
    const friend = lead === 'ranger' ? 'mage' : 'ranger';
    const verdicts = range(12).map((wounds) => {
      const [idle, guarding] = range(2).map(() =>
        staged(pack, { lead, health: { ranger: 12, [friend]: 12 - wounds, [lead]: 30 } }),
      );
      const isBlamed = idle.play('rest').some(({ type }) => type === 'neglected');
      return [isBlamed, guarding.play(guard).some(({ why }) => why === 'rescue')];
    });
    expect(verdicts.filter(([isBlamed, saves]) => isBlamed !== saves)).toEqual([]);
    expect(verdicts).toContainEqual([true, true]);
  });

  test('help that is not enough earns no thanks, and says so', () => {
    const { play, ranger } = staged(['wolf', 'wolf'], { lead: 'mage', health: { ranger: 1 } });
    expect(play('guard ranger').at(-1)).toEqual({ type: 'fell-short', who: 'mage', target: 'ranger' });
    expect([ranger.trust.mage, ranger.neglectedBy]).toEqual([0, []]);
  });

  test('a blow that saves the claimant is no theft', () => {
    const { play, first, ranger } = staged(['wolf', 'boar'], { lead: 'mage', health: { ranger: 1 } });
    first.harmBy.ranger = 10;
    leaveAt(first, 1);
    play('attack wolf-1', TORSO);
    expect(ranger.trust.mage).toBe(2);
  });

  test('a companion saves a friend, and will not guard against a grudge', () => {
    const choiceWith = (ranger) => {
      const { fight } = staged(['wolf'], {
        lead: 'mage',
        health: { ranger: 1 },
        trust: { mage: { ranger } },
        player: 'normal',
      });
      return [
        NORMAL.deed(fight, Random.fromSeed(1)).target,
        optionsOf(fight)
          .map(deedOf)
          .some(({ target }) => target === 'ranger'),
      ];
    };
    expect([choiceWith(2), choiceWith(-4)]).toEqual([
      ['ranger', true],
      ['wolf-1', false],
    ]);
  });
});

test('a boast pays when the fight is won and costs when broken, and the prize goes to the feller', () => {
  const { fight, play, first, ranger, mage, barbarian } = staged(['wolf'], { prize: 'flask' });
  [ranger.boast, mage.boast, barbarian.boast] = ['most-harm', 'prize', 'least-hurt'];
  leaveAt(first, 1);
  play('attack wolf-1', TORSO);
  expect([ranger, mage, barbarian].map(({ renown }) => renown.glory)).toEqual([5, 4, 0]);
  expect([fight.prize.taker, mage.trust.ranger]).toEqual(['ranger', -2]);
});

describe('the last fight', () => {
  test('glory gives an edge, up to a limit', () => {
    const journey = { ...journeyOf(1), stage: { kind: 'summit' } };
    [journey.party.ranger.renown.glory, journey.party.mage.renown.glory, journey.party.barbarian.renown.glory] = [
      90, 27, 10,
    ];
    const { everyHero } = fightOf(afterChoice(journey, { type: 'draw-swords' }).journey);
    const edges = everyHero.map(({ id, health, conditions }) => [
      health - journey.party[id].hero.health.value,
      conditions.might,
    ]);
    expect(edges).toEqual([
      [15, 3],
      [8, 1],
      [0, 0],
    ]);
  });

  test.each([
    [-4, 6],
    [-3, 4],
    [3, 4],
    [4, 3],
  ])('among people, with trust %i a torso hit deals %i', (mage, damage) => {
    const scene = staged([], { trust: { ranger: { mage } } });
    scene.play('attack mage', TORSO);
    expect(14 - scene.mage.health).toBe(damage);
  });

  test.each([NORMAL, HARD])('a companion turns on the less trusted, though the other is easier', (bot) => {
    const { fight } = staged([], { health: { mage: 1 }, trust: { ranger: { barbarian: -1 } }, player: 'normal' });
    const attacks = optionsOf(fight)
      .map(deedOf)
      .filter(({ type }) => type === 'attack');
    expect(attacks).toEqual([{ type: 'attack', target: 'barbarian' }]);
    expect(bot.deed(fight, Random.fromSeed(1))).not.toEqual({ type: 'attack', target: 'mage' });
  });

  test('a rival who is hit from behind turns round', () => {
    const { fight, play, mage } = staged([], { trust: { mage: { ranger: 2 } } });
    expect(enemyOf('mage', fight.party)).toBe('barbarian');
    play('attack mage', TORSO);
    expect([mage.trust.ranger, enemyOf('mage', fight.party)]).toEqual([-1, 'ranger']);
  });

  test('when the first falls the other two recover, and the truce ends with the Mage', () => {
    const { fight, play, ranger, barbarian } = staged([], { lead: 'mage', health: { mage: 1 } });
    play('heal ranger');
    expect(fight.foesOf(ranger).map(({ id }) => id)).toEqual(['barbarian']);
    play('attack mage', HEAD);
    expect([ranger.isAllied, ranger.wounds, barbarian.wounds, ranger.energy]).toEqual([false, 0, 0, 9]);
  });

  test('the cold ends a fight in which nobody strikes', () => {
    const { fight, finishRound } = staged([]);
    while (!fight.isOver && fight.round < 40) finishRound();
    expect(fight.victor).not.toBeNull();
  });
});
