import { gameOf, HOUSE, MANOR, worldOf } from './worlds';

describe('the pack', () => {
  test('has 8 slots, each holding up to an item’s maxStack', async () => {
    const game = gameOf();
    expect(await game.say('take sword', 'n', 'e', 'pickup pebble')).toContain('The rest will not fit');
    expect(game.pack).toEqual({ I1: 1, I5: 14 });
    expect(await game.say('w', 'pickup brass key')).toContain('no room');
  });

  test('a consumable heals no further than the most, and one is spent; anything else is described and kept', async () => {
    const game = gameOf();
    await game.say(
      'take all',
      'n',
      'take brass key',
      'n',
      'attack hound',
      'flee north',
      '42',
      'give up',
      's',
      'flee north',
      'give up',
    );
    expect(game.state.health).toBe(80);
    await game.say('use bandage', 'use bandage');
    expect([game.state.health, game.pack.I2]).toEqual([100, undefined]);
    expect(await game.say('s', 'flee south', 'use brass key')).toBe('Brass Key: Worn.');
    expect(game.pack.I3).toBe(1);
  });
});

describe('a monster', () => {
  test('never strikes first, but does after an attack, a pick-up or a use', async () => {
    const game = gameOf();
    const healths = [];
    for (const line of [
      'take sword. n. n',
      'look',
      'inspect hound',
      'attack hound',
      'pickup bandage',
      'equip sword',
      'xyzzy',
    ]) {
      await game.say(line);
      healths.push(game.state.health);
    }
    expect(healths).toEqual([100, 100, 100, 90, 80, 70, 70]);
  });

  test('stops go; fleeing back is free, fleeing on costs a blow, and it keeps its wounds', async () => {
    const game = gameOf();
    expect(await game.say('take sword', 'use sword', 'n', 'n', 'attack hound', 'go north')).toContain(
      'Attack, or flee',
    );
    expect(await game.say('flee south', 'n')).toContain('Hound: 15 health');
    await game.say('flee north');
    expect(game.state).toMatchObject({ room: 'R06', health: 90 });
  });

  test('is a separate one in each room, and has a message for each end', async () => {
    const game = gameOf(
      worldOf({ ...MANOR, characters: 'C1%Hound%Monster%Grr.%In.%It flees.%It wins.%60%10%R01,R02' }),
    );
    expect(await game.say('attack hound', 'attack hound')).toContain('It flees.');
    expect(await game.say('n', 'take iron key', 'attack hound')).toMatch(/It wins\.\n.*undo.*load checkpoint.*restart/);
    expect(game.state.outcome).toBe('dead');
    await game.say('load checkpoint');
    expect(game.state).toMatchObject({ outcome: 'playing', health: 100, room: 'R02' });
  });

  test('is not an NPC, who can be talked to and not attacked', async () => {
    const game = gameOf();
    expect(await game.say('n', 'e', 'attack cook')).toContain('no threat');
    expect(await game.say('talk to cook')).toBe('A cook stirs.');
  });
});

describe('a puzzle', () => {
  test.each(['grand piano', ' GRAND-piano! ', 'use grandpiano', 'answer the grand piano'])(
    'takes “%s” for its answer',
    async (answer) => {
      expect(await gameOf().say('n', 'w', answer)).toBe('A shelf swings.');
    },
  );

  test('holds the thief, and charges only for text that is no command', async () => {
    const game = gameOf();
    expect(await game.say('n', 'w', 'go east')).toContain('cannot leave');
    await game.say('flee east', 'inventory', 'use sword', 'help', '');
    expect(game.state).toMatchObject({ room: 'R04', puzzle: 'P1', wrongAnswers: 0 });
    expect(await game.say('organ')).toContain('1 attempt left');
    expect(await game.say('use 1234')).toContain('The books sulk.');
  });

  test('once failed is locked until the thief leaves and returns', async () => {
    const game = gameOf();
    expect(await game.say('n', 'w', 'give up', 'solve')).toContain('locked');
    await game.say('e', 'w');
    expect(game.state.puzzle).toBe('P1');
  });

  test('waits for monsters, comes in file order, and the last one wins', async () => {
    const game = gameOf(worldOf({ ...MANOR, characters: 'C1%Rat%Monster%%%%%1%5%R06' }));
    const puzzles = [];
    for (const line of ['n. n. n', 'attack rat', '42', 'use brass key']) {
      await game.say(line);
      puzzles.push(game.state.puzzle);
    }
    expect([puzzles, game.state.outcome]).toEqual([[null, 'P2', 'P3', null], 'won']);
  });
});

test('a world with no puzzles is won by visiting every room', async () => {
  const game = gameOf(worldOf({ rooms: MANOR.rooms }));
  await game.say('n. w. e. e. w. n');
  expect(game.state.outcome).toBe('playing');
  expect(await game.say('n')).toContain('You have won');
});

describe('heist.txt', () => {
  const heistOf = (heist) => gameOf(worldOf({ ...MANOR, heist }));

  test('a lock opens from either side with its key, and a seal closes for good', async () => {
    const game = heistOf('lock%R02%east%I4%Shut.%Opened.\nseal%R02%south%I3%Bricked up.');
    expect(await game.say('n', 'e')).toBe('Shut.');
    expect(await game.say('take iron key', 'use iron key')).toBe('Opened.');
    expect(await game.say('e', 'w', 'take brass key', 's')).toBe('Bricked up.');
  });

  test('neither giving up nor reloading gets past a puzzle that opens a way', async () => {
    const game = heistOf('start%R04\nlock%R04%east%P1');
    expect(await game.say('save here', 'give up', 'e')).toContain('locked');
    expect(await game.say('load here', 'e')).toContain('locked');
    await game.say('solve', 'grand piano', 'e');
    expect(game.state.room).toBe('R02');
  });

  test('noise raises the alarm, a level spawns its monster once, and an item lowers it', async () => {
    const game = heistOf('kit%I5\nnoise%P1,C2%2\nnoise%I5%-3\nalarm%4%C1');
    expect(await game.say('n', 'w', 'give up', 'e', 'e', 'take 1 pebble')).toMatch(
      /The cook yells\.\nThe alarm rises to 4\.\nA hound runs in\./,
    );
    await game.say('flee', 'use pebble');
    expect(game.state).toMatchObject({ alarm: 1, highestAlarm: 4 });
    expect(await game.say('w', 'give up', 'e', 'w', 'give up')).not.toContain('hound');
  });

  test('a bribe squares a witness, a barring monster cannot be passed, and a beaten one drops things', async () => {
    const game = heistOf('noise%C2%2\ntrade%C2%I2:2%%Fine.\nbars%C1\nwhen%C1%%I4');
    await game.say('take all', 'equip sword', 'n', 'e', 'give bandage to cook', 'take 1 pebble', 'w');
    expect([game.state.alarm, game.pack.I2]).toEqual([0, undefined]);
    expect(await game.say('n', 'flee north')).toContain('bars the way');
    expect(await game.say('attack', 'g', 'g')).toContain('You now have Iron Key');
  });

  test('a hint once seen stays counted, through undo and load', async () => {
    const game = heistOf('hints%P1%One.%Two.%Three.');
    expect(await game.say('n', 'save early', 'w', 'hint', 'hint')).toBe('Hint 1 of 3: One.\nHint 2 of 3: Two.');
    expect(await game.say('undo', 'load early', 'score')).toContain('hints -60, undos -10');
  });
});

test('a thief who is caught between two guards can get a free move by turning back', async () => {
  const characters = `${HOUSE.characters}\nC3%Porter%Monster%A porter.%“Oi!”%%%10%30%-1`;
  const heist = 'guard%C2%R2\nguard%C3%R1%%R2';
  const game = gameOf(worldOf({ ...HOUSE, characters, heist }));
  await game.say('n', 'flee');
  expect(game.interpreter.run.now.foes).toHaveLength(2);
  await game.say('flee');
  expect([game.state.health, game.interpreter.run.now.foes]).toEqual([100, []]);
});
