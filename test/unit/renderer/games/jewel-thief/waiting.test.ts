import { gameOf, HOUSE, worldOf } from './worlds';

// The thief hides in the Hall, which takes the first turn. The Vault is two rooms off, and the rest are next door.
test.each([
  ['goes away without coming in', 'R2,R2,R2,R5,R5,R5,R2,R1', 2],
  ['comes through, and stays next door', 'R2,R2,R1,R3,R3,R3,R1', 2],
  ['comes through, and straight back', 'R2,R2,R1,R3,R1,R2', 4],
  ['is out of hearing already', 'R5,R5,R5,R2,R1,R2', 0],
])('“wait until it is clear” stops at the first safe turn, when a guard %s', async (_, round, turns) => {
  const game = gameOf(worldOf({ ...HOUSE, heist: `guard%C2%${round}\nhide%R1%wardrobe%You climb in.` }));
  await game.say('hide', 'wait until it is clear');
  expect(game.state.clock - 1).toBe(turns);
});

const casedWith = (heist) => gameOf(worldOf({ ...HOUSE, heist: `cased\nhide%R1%wardrobe%You climb in.\n${heist}` }));

test('one can wait until a guard is in a room, and a condition that means nothing costs no turn', async () => {
  const game = casedWith('guard%C2%R5,R5,R5,R2,R1,R3,R1,R2');
  const { name } = game.interpreter.run.world.characters.get('C2');
  await game.say('hide', `wait until ${name} is in the kitchen`);
  expect(game.state.clock).toBe(5);
  expect(await game.say('wait until the cows come home')).toContain('You can wait some turns');
  expect(game.state.clock).toBe(5);
});

test('“continue” takes up a walk that stopped short', async () => {
  const game = casedWith('guard%C2%R3,R3,R3,R3,R3,R3,R3,R3\nstart%R5');
  expect(await game.say('go to R4')).toContain('You stop here.');
  await game.say('sneak south', 'continue');
  expect(game.state.room).toBe('R4');
});

test('“take all” stops before a guard would walk in on it', async () => {
  const items = ['Cup', 'Fan', 'Hat', 'Mug'].map((name, number) => `I${number + 1}%${name}%Plain.%useable%0%1%R1`);
  const game = gameOf(worldOf({ ...HOUSE, items: items.join('\n'), heist: 'cased\nguard%C2%R5,R5,R2,R1,R2' }));
  expect(await game.say('take all')).toContain('You stop here.');
  expect([Object.keys(game.pack), game.interpreter.run.now.has('seen:thief')]).toEqual([['I1', 'I2'], false]);
});
