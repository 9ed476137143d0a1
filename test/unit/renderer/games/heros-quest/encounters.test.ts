import { byClass } from '../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { moveText } from '../../../../../renderer/games/heros-quest/common/rules/moves';
import { MONSTER_IDS } from '../../../../../renderer/games/heros-quest/modes/quest/content/monsters';
import { SKILL_IDS, SKILLS } from '../../../../../renderer/games/heros-quest/modes/quest/content/skills';
import { legalDeeds } from '../../../../../renderer/games/heros-quest/modes/quest/rules/deeds';
import { afterChoice, newJourney } from '../../../../../renderer/games/heros-quest/modes/quest/rules/journey';
import { MonsterFight } from '../../../../../renderer/games/heros-quest/modes/quest/rules/monster-fight';
import { offerFor, refusalTextFor } from '../../../../../renderer/games/heros-quest/modes/quest/text/offers';

const level = (value, most) => ({ value, most });
const [MISS, GRAZE, TORSO, HEAD] = [1, 5, 11, 20];
const LEG_LED_BY = { ranger: 0, mage: 1, barbarian: 2 };

/** The Ranger is the weakest, the Mage the proudest and the Barbarian the healthiest. "Anyone" is the first who stands. */
function staged(pack, { lead = 'ranger', skills = [], heroes = {}, monster = {} } = {}) {
  const stats = { ranger: [12, 4, 6], mage: [14, 0, 0], barbarian: [18, 4, 7] };
  const party = byClass((hero) => {
    const [health, special, most] = stats[hero];
    return {
      hero: {
        name: hero,
        health: level(health, 30),
        energy: level(5, 9),
        healthPotions: 1,
        energyPotions: 1,
        special: level(special, most),
        allied: false,
        ...heroes[hero],
      },
      skills: skills.filter((skill) => SKILLS[skill].hero === hero),
      renown: { glory: hero === 'mage' ? 5 : 0, fellings: 0, rescues: 0 },
    };
  });
  const rolls = [];
  const dice = { between: (least) => rolls.shift() ?? least };
  const setting = { party, difficulty: 'fair', leg: LEG_LED_BY[lead] };
  const { skirmish } = MonsterFight.begin(setting, pack, dice).snapshot();
  Object.assign(skirmish.monsters[0], monster);
  return {
    fight: new MonsterFight(setting, skirmish, dice),
    rolls,
    seen: { ...setting, stage: { kind: 'encounter', skirmish } },
  };
}

function outcomeOf(text, faces, pack, options) {
  const { fight, rolls } = staged(pack, options);
  rolls.push(...faces);
  fight.play(legalDeeds(fight).find((deed) => moveText(deed) === text));
  expect(rolls).toEqual([]);
  const { party, skirmish } = fight.snapshot();
  const heroes = byClass((hero) => {
    const { health, energy, special, allied } = party[hero].hero;
    return {
      health: health.value,
      energy: energy.value,
      special: special.value,
      allied,
      block: skirmish.blocks[hero],
      ...party[hero].renown,
    };
  });
  return {
    ...heroes,
    fight,
    monsters: skirmish.monsters.map((each) => ({ ...each, lost: each.health.most - each.health.value })),
  };
}

describe('monsters', () => {
  /** What a monster's moves do over its whole pattern, while the heroes stand by. */
  function storyOf(kind, rounds) {
    const { fight } = staged([kind], {
      heroes: byClass((hero) => ({ health: level({ ranger: 60, mage: 90, barbarian: 120 }[hero], 120) })),
      monster: { health: level(20, 40) },
    });
    const story = [];
    while (fight.round <= rounds && !fight.outcome) {
      const happenings = fight.turn ? fight.play({ type: 'rest' }) : fight.playMonster();
      if (happenings[0].who !== `${kind}-1`) continue;
      const effects = happenings
        .slice(1)
        .map(({ type, who, damage, what, amount, glory }) =>
          [who, what ?? type, damage ?? amount ?? glory].join(' ').trim(),
        );
      story.push(effects.join(', '));
    }
    return story;
  }
  const all = (damage) => `ranger hit ${damage}, mage hit ${damage}, barbarian hit ${damage}`;

  // biome-ignore format: a table.
  const STORIES = {
    wolf: ['ranger hit 3', 'ranger hit 5', 'ranger hit 3'],
    goblin: ['mage hit 3', 'mage honoured -2', 'ranger hit 4'],
    boar: ['', 'barbarian hit 10'],
    'briar-king': ['ranger hit 7', all(3), 'briar-king-1 block 6', 'mage hit 10'],
    toad: [all(3), 'ranger hit 5'],
    wisp: ['ranger energy -3', 'ranger hit 5', 'wisp-1 health 5'],
    'drowned-knight': ['drowned-knight-1 block 6', 'ranger hit 9'],
    'fen-hag': ['wisp-1 summoned', 'ranger hit 10', all(5), 'mage honoured -3', 'mage hit 10'],
    imp: ['ranger hit 6', '', `${all(7)}, imp-1 downed`],
    ogre: ['barbarian hit 8', '', 'mage hit 16'],
    'ash-priest': ['ash-priest-1 might 1', 'ranger hit 8', 'ash-priest-1 health 8'],
    'cinder-wyrm': ['mage hit 11', 'imp-1 summoned', 'ranger hit 9', '', all(8)],
  };

  test.each(MONSTER_IDS)('%s does what its pattern says', (kind) => {
    expect(storyOf(kind, STORIES[kind].length)).toEqual(STORIES[kind]);
  });

  test('minions fall with their boss, for no glory', () => {
    const { fight, ranger } = outcomeOf('volley', [HEAD, HEAD], ['fen-hag', 'wisp'], {
      skills: ['volley'],
      monster: { health: level(1, 78) },
    });
    expect([fight.outcome, ranger.glory, ranger.fellings]).toEqual(['won', 6, 1]);
  });

  test('from round 9 they hit harder every round', () => {
    expect(storyOf('wolf', 10).slice(6)).toEqual(['ranger hit 3', 'ranger hit 5', 'ranger hit 4', 'ranger hit 7']);
  });
});

describe('skills', () => {
  const PAIR = ['ogre', 'wolf'];
  const FALLEN = { heroes: { ranger: { health: level(0, 30) } } };
  const DYING = { monster: { health: level(1, 52) } };

  // A skill, the move that shows it, the dice, and what comes of it. The ogre aims 8 at the Barbarian, and the wolf 3 at the Ranger.
  // biome-ignore format: a table.
  const CASES = [
    ['volley', 'volley', [TORSO, GRAZE], { monsters: [{ lost: 4 }, { lost: 3 }], ranger: { energy: 4, special: 2 } }],
    ['double-shot', 'double-shot ogre-1', [GRAZE, HEAD], { monsters: [{ lost: 8 }, { lost: 0 }] }],
    ['pinning-shot', 'pinning-shot ogre-1', [GRAZE], { monsters: [{ lost: 3, intent: null }, {}] }],
    ['pinning-shot', 'pinning-shot ogre-1', [MISS], { monsters: [{ intent: { power: 8 } }, {}] }],
    ['barbed-arrow', 'barbed-arrow ogre-1', [GRAZE], { monsters: [{ lost: 3, bleeding: 2 }, {}] }],
    ['hunters-mark', 'hunters-mark ogre-1', [GRAZE], { monsters: [{ lost: 4, mark: 2 }, {}] }, { monster: { mark: 1 } }],
    ['keen-eye', 'attack ogre-1', [MISS], { monsters: [{ lost: 2 }, {}] }],
    ['broadheads', 'attack ogre-1', [HEAD], { monsters: [{ lost: 7 }, {}] }],
    ['scavenger', 'attack ogre-1', [GRAZE], { ranger: { energy: 7, special: 6 } }, DYING],
    ['firestorm', 'firestorm', [HEAD, GRAZE], { monsters: [{ lost: 6 }, { lost: 2 }], mage: { energy: 1 } }],
    ['parley', 'parley ogre-1', [], { monsters: [{ lost: 0, intent: null }, {}] }],
    ['healing-rain', 'healing-rain', [], { ranger: { health: 15, allied: true }, mage: { health: 17, allied: false }, barbarian: { health: 21 } }],
    ['second-dawn', 'second-dawn ranger', [], { ranger: { health: 8 }, mage: { glory: 8, rescues: 1 } }, FALLEN],
    ['siphon', 'siphon ogre-1', [HEAD], { monsters: [{ lost: 6 }, {}], ranger: { health: 18 } }],
    ['warm-hands', 'heal ranger', [], { ranger: { health: 15 } }],
    ['white-fire', 'attack ogre-1', [TORSO], { monsters: [{ lost: 5 }, {}] }],
    ['pact', 'attack ogre-1', [HEAD], { ranger: { glory: 4 }, mage: { glory: 6 } }, { ...DYING, lead: 'ranger', heroes: { ranger: { allied: true } } }],
    ['pact', 'attack ogre-1', [HEAD], { mage: { glory: 5 } }, { ...DYING, lead: 'ranger' }],
    ['cleave', 'cleave', [HEAD, TORSO], { monsters: [{ lost: 4 }, { lost: 3 }], barbarian: { special: 5 } }],
    ['roar', 'roar', [], { monsters: [{}, { intent: { target: 'barbarian' } }], barbarian: { block: 8 } }],
    ['execute', 'execute ogre-1', [], { monsters: [{ lost: 7 }, {}], barbarian: { special: 0 } }],
    ['reckless-swing', 'reckless-swing ogre-1', [TORSO], { monsters: [{ lost: 6 }, {}], barbarian: { health: 16 } }],
    ['second-wind', 'second-wind', [], { barbarian: { health: 26, special: 1 } }],
    ['heavy-axe', 'attack ogre-1', [TORSO], { monsters: [{ lost: 4 }, {}] }],
  ];
  const GROWTH = [
    ['deep-quiver', [0, 2, 3]],
    ['deep-well', [0, 4, 0]],
    ['thick-hide', [4, 0, 0]],
    ['short-temper', [0, 0, -2]],
  ];

  test('every one is tried here', () => {
    expect([...new Set([...CASES, ...GROWTH, ['grudge']].map(([skill]) => skill))].sort()).toEqual(
      SKILL_IDS.toSorted(),
    );
  });

  test.each(CASES)('%s: %s, rolling %j', (skill, text, faces, expected, options = {}) => {
    expect(outcomeOf(text, faces, PAIR, { lead: SKILLS[skill].hero, skills: [skill], ...options })).toMatchObject(
      expected,
    );
  });

  test.each(GROWTH)('%s adds %j to the most health, energy, and arrows or rage', (skill, growth) => {
    const { hero } = SKILLS[skill];
    const journey = newJourney({ seed: 1, difficulty: 'fair', seats: byClass(() => ({ player: 'person', name: '' })) });
    const taught = afterChoice(
      { ...journey, stage: { kind: 'camp', waiting: [hero, hero] } },
      { type: 'learn', target: skill },
    );
    expect(
      ['health', 'energy', 'special'].map(
        (gauge) => taught.party[hero].hero[gauge].most - journey.party[hero].hero[gauge].most,
      ),
    ).toEqual(growth);
  });

  test('a grudge turns a wound into rage, and a barb bleeds for the Ranger', () => {
    const { fight } = staged(['ogre'], { skills: ['grudge'], monster: { bleeding: 2, health: level(2, 52) } });
    while (fight.turn) fight.play({ type: 'rest' });
    fight.playMonster();
    const { barbarian, ranger } = fight.snapshot().party;
    expect([barbarian.hero.special.value, ranger.renown.fellings, fight.outcome]).toEqual([7, 1, 'won']);
  });

  test('a boss is slowed and not stopped', () => {
    expect(
      outcomeOf('parley cinder-wyrm-1', [], ['cinder-wyrm'], { lead: 'mage', skills: ['parley'] }).monsters[0].intent
        .power,
    ).toBe(5);
  });

  test.each([
    ['ranger', 'guard ogre-1', { monsters: [{ intent: { power: 3 } }, {}], ranger: { special: 3 } }],
    ['mage', 'guard ranger', { ranger: { block: 6 } }],
    [
      'barbarian',
      'guard ranger',
      { monsters: [{}, { intent: { target: 'barbarian' } }], barbarian: { block: 4, special: 6 } },
    ],
  ])('the %s has a guard', (lead, text, expected) => {
    expect(outcomeOf(text, [], PAIR, { lead })).toMatchObject(expected);
  });

  test('a move that cannot be paid for says what it lacks', () => {
    const { fight } = staged(PAIR, {
      skills: ['volley', 'double-shot'],
      heroes: { ranger: { energy: level(2, 9), special: level(1, 6) } },
    });
    expect(['attack', 'volley', 'double-shot'].map((action) => refusalTextFor(fight, action))).toEqual([
      null,
      'Too few arrows.',
      'Needs 3 energy.',
    ]);
  });
});

describe('glory', () => {
  const FRAIL = { lead: 'mage', heroes: { ranger: { health: level(3, 30) } } };

  test('a felling blow takes the monster’s worth and its loot', () => {
    expect(
      outcomeOf('attack goblin-1', [HEAD], ['goblin'], { monster: { health: level(1, 13), loot: 2 } }).ranger,
    ).toMatchObject({ glory: 4, fellings: 1 });
  });

  test('a rescue pays, by a guard or by felling the attacker, and only if it works', () => {
    const weak = { ...FRAIL, monster: { health: level(1, 15) } };
    const tries = [
      outcomeOf('guard ranger', [], ['wolf'], FRAIL),
      outcomeOf('attack wolf-1', [HEAD], ['wolf'], weak),
      outcomeOf('attack wolf-1', [MISS], ['wolf'], weak),
    ];
    expect(tries.map(({ mage }) => mage.glory)).toEqual([8, 10, 5]);
  });

  test('taking a friend’s blow is daring, and bracing against one’s own is not', () => {
    const glories = ['ranger', 'barbarian'].map(
      (ward) => outcomeOf(`guard ${ward}`, [], ['ogre', 'wolf'], { lead: 'barbarian' }).barbarian.glory,
    );
    expect(glories).toEqual([2, 0]);
  });

  test('attacking in danger pays once in a fight, and falling costs', () => {
    const { fight } = staged(['ogre'], {
      lead: 'barbarian',
      heroes: { barbarian: { health: level(16, 30) } },
      monster: { beat: 0 },
    });
    const story = [];
    while (fight.party.barbarian.isAlive)
      story.push(...(fight.turn ? fight.play({ type: 'attack', target: 'ogre-1' }) : fight.playMonster()));
    expect(story.filter(({ type, who }) => type === 'honoured' && who === 'barbarian')).toMatchObject([
      { feat: 'daring', glory: 2 },
      { feat: 'fall', glory: -2 },
    ]);
  });
});

test('the chances shown before a move are exact', () => {
  const { seen } = staged(['wolf'], { skills: ['double-shot'], monster: { health: level(10, 15) } });
  expect(offerFor(seen, { type: 'attack', target: 'wolf-1' }).detail).toBe(
    '15% no damage · 15% 3 damage · 30% 4 damage · 40% 5 damage',
  );
  expect(offerFor(seen, { type: 'guard', target: 'wolf-1' }).brief).toBe('Its 3 becomes 0');
  // Only two head hits will do, and each comes on 8 faces of 20.
  expect(offerFor(seen, { type: 'double-shot', target: 'wolf-1' }).brief).toBe('16% to fell');
});
