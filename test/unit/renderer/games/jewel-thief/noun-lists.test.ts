import { gameOf, worldOf } from './worlds';

const YARD = worldOf({
  rooms: `R1%F1%Yard%A yard.%R2,-1,-1,-1%0
R2%F1%Barn%A barn.%R3,R1,-1,-1%0
R3%F1%Field%A field.%-1,R2,-1,-1%0`,
  items: `I1%Sack%Hessian.%useable%0%1%R1
I2%Locket%Gilt.%useable%0%1%R1
I3%Stick%Ash.%useable%0%1%R1
I4%Pie%Cold.%consumable%10%1%R1
I5%Cup of Tea%Stewed.%consumable%10%1%R1
I6%Red Hat%Felt.%useable%0%1%R1
I7%Blue Hat%Straw.%useable%0%1%R1`,
  characters: 'C1%Groom%NPC%A groom.%N/A%N/A%N/A%0%0%R1',
  heist: `pack%20
container%I1
wear%I6,I7
trade%C1%I2%I3%Ta.
on%give%I4,C1%%Thanks.%take I4
on%eat,use%I4%%Gone.%take I4
on%eat,use%I5%%Gone.%take I5`,
});

/** The items that some lines take out of a full pack. */
async function partedWith(lines) {
  const game = gameOf(YARD);
  await game.say('take all');
  const before = Object.keys(game.pack);
  await game.say(...lines.split('|'));
  return before.filter((id) => !game.pack[id]).join(' ');
}

test.each([
  ['throw all but locket north', 'I1 I3 I4 I5 I6 I7'],
  ['throw all north except the locket and the pie', 'I1 I3 I5 I6 I7'],
  ['throw locket and stick north', 'I2 I3'],
  ['eat everything except the pie', 'I5'],
  ['eat pie and tea', 'I4 I5'],
  ['put all except locket in sack', 'I3 I4 I5 I6 I7'],
  ['put everything in the sack apart from the hats', 'I2 I3 I4 I5'],
  ['put all in sack', 'I2 I3 I4 I5 I6 I7'],
  ['put locket and stick in sack', 'I2 I3'],
  ['put locket, pie and tea into the sack', 'I2 I4 I5'],
  ['put locket and pie|sack', 'I2 I4'],
  ['put locket and hat in sack|blue', 'I2 I7'],
  ['put locket and pie in sakc|yes', 'I2 I4'],
  ['wear red hat|put all in sack', 'I2 I3 I4 I5 I7'],
  ['give all but locket to groom', 'I4'],
  ['give the groom everything except the pie', 'I2'],
  ['give groom the locket and the pie', 'I2 I4'],
  ['drop both hats', 'I6 I7'],
  ['drop the hats except the red one', 'I7'],
  ['throw all but lockte north', ''],
  ['throw all but lockte north|yes', 'I1 I3 I4 I5 I6 I7'],
  ['put locket and piano in sack', ''],
  ['put all but locket in sack|undo', ''],
])('“%s” parts with “%s”', async (lines, items) => {
  expect(await partedWith(lines)).toBe(items);
});

test('a member that is not here is named', async () => {
  expect(await gameOf(YARD).say('put locket and piano in sack')).toBe('You see no “piano” here.');
});

test('directions after a list are commands', async () => {
  const game = gameOf(YARD);
  await game.say('take locket, n, s, n');
  expect([game.pack, game.state.room, game.state.turns]).toEqual([{ I2: 1 }, 'R2', 4]);
});
