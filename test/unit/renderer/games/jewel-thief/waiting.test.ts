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
