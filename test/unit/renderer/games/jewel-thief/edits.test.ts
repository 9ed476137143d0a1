import { Random } from '../../../../../renderer/core/random';
import { gameOf, HOUSE, MANOR, randomCommand, worldOf } from './worlds';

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
  itemNames: [],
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

describe('a game goes on without', () => {
  const without = (text, id) => text.replace(new RegExp(`^${id}%.*$`, 'm'), '');

  test.each([
    ['Candlestick', undefined],
    ['1 item', asVersion1],
  ])('a wielded item that is dropped, called “%s”', async (name, asStored) => {
    const commands = ['take candlestick', 'take brass key', 'equip candlestick'];
    const { later, reply } = await acrossAnEdit(commands, { items: without(HOUSE.items, 'I4') }, asStored);
    expect(reply).toContain(`Your game goes on without ${name}, which it no longer has.`);
    expect([later.pack, later.state.wielded, later.state.turns]).toEqual([{ I2: 1 }, null, 3]);
  });

  test('the room that the thief stood in, and keeps what was left there', async () => {
    const commands = ['take candlestick', 'n', 'drop candlestick'];
    const { later, reply } = await acrossAnEdit(commands, { rooms: without(HOUSE.rooms, 'R2') });
    expect(reply).toContain(
      'Gallery is gone, so you are now in Hall. What you left in a place that is gone now lies here: Candlestick.',
    );
    await later.say('take candlestick');
    expect([later.state.room, later.state.roomsSeen, later.pack]).toEqual(['R1', 1, { I4: 1 }]);
  });

  test('the room in its pack, and puts the rest down', async () => {
    const { later, reply } = await acrossAnEdit(['take candlestick', 'take brass key'], { heist: 'pack%1' });
    expect([reply, later.pack]).toEqual([
      expect.stringMatching(/put down Brass Key.*You see: .*Brass Key/s),
      { I4: 1 },
    ]);
  });

  test('a monster that it was fighting, and a puzzle that it had solved', async () => {
    const game = gameOf();
    await game.say('n', 'w', 'grand piano', 'e', 'n', 'attack hound', 'save spot');
    const later = gameOf(worldOf({ rooms: MANOR.rooms, items: MANOR.items }), game.interpreter.saves);
    expect(await later.say('load spot')).toContain('goes on without 1 puzzle and 1 character,');
    expect(later.interpreter.run.now.foes).toEqual([]);
  });

  test('any lines at all, and can then be played and undone', async () => {
    const heist = 'container%I9%I1\nguard%C2%R2,R5\nwear%I8\nhide%R2%curtains%Hidden.';
    for (let seed = 1; seed <= 60; seed++) {
      const random = Random.fromSeed(seed);
      const wander = async (game) => {
        for (let turn = 0; turn < 25; turn++) await game.say(randomCommand(game.interpreter.run.now, random));
      };
      const thinned = (text) =>
        text
          .split('\n')
          .filter((line) => line.startsWith('R6') || random.between(0, 2) > 0)
          .join('\n');
      const game = gameOf(worldOf({ ...HOUSE, heist }));
      await wander(game);
      const later = gameOf(worldOf({ rooms: thinned(HOUSE.rooms), items: thinned(HOUSE.items) }));
      later.interpreter.runs.resume(game.interpreter.run.resumePoint);
      expect(later.state.turns).toBe(game.state.turns);
      await later.say('look', 'inventory', 'score', 'journal', 'back', 'undo', 'undo', 'undo');
      await wander(later);
    }
  });
});

test('the earlier states of a game in progress are not taken for edited', async () => {
  const world = worldOf({ ...HOUSE, heist: 'on%smash%I4%%Crash.%take I4' });
  const game = gameOf(world);
  await game.say('save spot', 'smash candlestick', 'load spot');
  const later = gameOf(world);
  later.interpreter.runs.resume(game.interpreter.run.resumePoint);
  expect(await later.say('undo')).toContain('You see: Brass Key and Iron Key.');
});
