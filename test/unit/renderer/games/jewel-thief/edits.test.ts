import { gameOf, HOUSE, worldOf } from './worlds';

const BEFORE = { ...HOUSE, heist: 'detail%R1%wardrobe%Oak.%I1' };

/** Plays, saves, and loads the save into the world as it has since been edited. */
async function acrossAnEdit(commands, changes, asStored = (save) => save) {
  const game = gameOf(worldOf(BEFORE));
  await game.say(...commands, 'save spot');
  const { saves } = game.interpreter;
  await saves.write('spot', asStored((await saves.read('spot')).value));
  const later = gameOf(worldOf({ ...BEFORE, ...changes }), saves);
  return { later, reply: await later.say('load spot') };
}

const asVersion1 = (save) => ({
  ...save,
  state: { ...save.state, marks: save.state.marks.map((mark) => mark.replace('found:R1:I1#0', 'found:R1:wardrobe')) },
  likeness: [],
  origins: { rooms: [], containers: [] },
});

test.each([
  ['a save', undefined],
  ['a version 1 save', asVersion1],
])('in %s, a new item appears where another was taken, and what was found stays found', async (_, asStored) => {
  const items = `${HOUSE.items}\nI10%Vase%Blue.%useable%0%1%R1`;
  const { later, reply } = await acrossAnEdit(['take candlestick', 'x wardrobe'], { items }, asStored);
  expect(reply).toContain('You see: Brass Key, Iron Key and Vase.');
  await later.say('x wardrobe');
  expect(later.pack).toEqual({ I4: 1, I1: 1 });
});

test('more of what was taken appears, and what has been moved or deleted goes', async () => {
  const items = HOUSE.items
    .replace('weapon%10%1%R1', 'weapon%10%1%R1:2')
    .replace('Worn.%useable%0%1%R1', 'Worn.%useable%0%1%R2')
    .replace(/I3%Iron Key.*\n/, '');
  expect((await acrossAnEdit(['take candlestick'], { items })).reply).toContain('You see: Candlestick.');
});

test('renaming scenery does not refill it, and a new thing in it is found', async () => {
  const { later } = await acrossAnEdit(['x wardrobe'], { heist: 'detail%R1%closet%Oak.%I1,I5' });
  await later.say('x closet');
  expect(later.pack).toEqual({ I1: 1, I5: 1 });
});

test('another world’s save is refused, though its IDs fit', async () => {
  const renamed = (text) => text.replace(/^(\w+%(?:[FB]1%)?)/gm, '$1Ship’s ');
  const changes = { rooms: renamed(HOUSE.rooms), items: renamed(HOUSE.items), characters: renamed(HOUSE.characters) };
  const { later, reply } = await acrossAnEdit(['take candlestick'], changes);
  expect([reply, later.pack]).toEqual([expect.stringContaining('another world'), {}]);
  expect((await acrossAnEdit(['take candlestick'], { rooms: changes.rooms })).reply).toContain('Loaded');
});

test('the earlier states of a game in progress are not taken for edited', async () => {
  const world = worldOf({ ...HOUSE, heist: 'on%smash%I4%%Crash.%take I4' });
  const game = gameOf(world);
  await game.say('save spot', 'smash candlestick', 'load spot');
  const later = gameOf(world);
  later.interpreter.runs.resume(game.interpreter.run.resumePoint);
  expect(await later.say('undo')).toContain('You see: Brass Key and Iron Key.');
});
