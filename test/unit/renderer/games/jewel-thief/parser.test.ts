import fc from 'fast-check';
import { VERBS } from '../../../../../renderer/games/jewel-thief/content/verbs';
import { completions } from '../../../../../renderer/games/jewel-thief/parser/completion';
import { gameOf, HOUSE, MANOR, worldOf } from './worlds';

test.each([
  'pickup Short Sword',
  'take the sword',
  'GET SWO',
  'pick up a short sword',
  'x sword then take it',
  'take sword, bandage. drop bandages',
  'take|sword',
  'tkae sword|yes',
  'take swrod|y',
])('“%s” takes the sword', async (lines) => {
  const game = gameOf();
  await game.say(...lines.split('|'));
  expect(game.pack).toEqual({ I1: 1 });
});

test.each(['n', 'north', 'go north', 'Go N', 'great hall', 'HALL', 'go to the hall'])(
  '“%s” goes north',
  async (line) => {
    const game = gameOf();
    await game.say(line);
    expect(game.state.room).toBe('R02');
  },
);

test.each(['iron', 'the iron one', 'second', '2'])('“which one?” understands “%s”', async (reply) => {
  const game = gameOf();
  expect(await game.say('n', 'take key')).toBe('Which one: Brass Key or Iron Key?');
  await game.say(reply);
  expect(game.pack).toEqual({ I4: 1 });
});

test('a chain stops at the first command that fails, and that one costs no turn', async () => {
  const game = gameOf();
  await game.say('n then up then e');
  expect(game.state).toMatchObject({ room: 'R02', turns: 1 });
});

test('a full stop in a name does not cut a command', async () => {
  const game = gameOf(worldOf({ rooms: MANOR.rooms, items: 'I1%Dr. Lee’s Hat%Felt.%useable%0%1%R01' }));
  await game.say('take dr. lee’s hat. n');
  expect([game.pack, game.state.room]).toEqual([{ I1: 1 }, 'R02']);
});

test('go to walks to a visited room as one step of undo, and stops at danger', async () => {
  const game = gameOf();
  await game.say('n', 'e', 'go to porch');
  expect(game.state.room).toBe('R01');
  await game.say('undo');
  expect(game.state.room).toBe('R05');
  expect(await game.say('go to vault')).toContain('no such place');
  await game.say('w', 'n', 'flee north', 'give up', 'go to porch');
  expect(game.state.room).toBe('R03');
});

test('undo goes all the way back, and takes back a restart', async () => {
  const game = gameOf();
  const start = game.state;
  await game.say(...Array(300).fill('take sword. drop sword'), 'restart', 'undo');
  expect(game.state.turns).toBe(600);
  await game.say(...Array(600).fill('undo'));
  expect(game.state).toBe(start);
});

test('a restart keeps the old game as a save, and undoing one brings its checkpoint back', async () => {
  const game = gameOf();
  await game.say('take sword', 'n', 'e', 'w', 's', 'restart', 'n', 'undo', 'undo', 'load checkpoint');
  expect(game.pack).toEqual({ I1: 1 });
  await game.say('restart', 'restart', 'load before the restart');
  expect(game.pack).toEqual({ I1: 1 });
});

test('a verb in an answer matters, and no verb makes guessing free', async () => {
  const game = gameOf(worldOf({ rooms: MANOR.rooms, puzzles: 'P1%Panel%R01%Which?%push red%9' }));
  await game.say('pull red', 'turn 11', 'open 12', 'enter 13');
  expect(game.state).toMatchObject({ puzzle: 'P1', wrongAnswers: 4 });
});

test('the journal keeps clues that have been read', async () => {
  expect(await gameOf().say('n', 'x brass', 'x brass', 'journal')).toBe('Your journal:\nBrass Key: Worn.');
});

test('completion offers only what has been seen', () => {
  const { now } = gameOf(worldOf({ ...MANOR, heist: 'detail%R01%secret stone%Loose.' })).interpreter.run;
  expect(['inv', 'take s', 'inspect s', 'go to ', 'take k'].map((typed) => completions(now, typed))).toEqual([
    ['inventory'],
    ['take short sword'],
    ['inspect short sword'],
    ['go to north', 'go to porch'],
    [],
  ]);
});

test('no input throws, and every line gets a reply', async () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...VERBS.keys(),
      'n',
      'w',
      'key',
      'it',
      'all',
      'to',
      'with',
      'and',
      'then',
      '.',
      '2',
      'cook',
      '__proto__',
      'constructor',
      '#0',
    ),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const line = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 30, maxLength: 60 }), async (lines) => {
      const { interpreter } = gameOf();
      for (const typed of lines) {
        const reply = await interpreter.submit(typed);
        completions(interpreter.run.now, typed);
        if (/^[a-z]/.test(typed) && !typed.startsWith('then'))
          expect(reply.lines.length + reply.requests.length).toBeGreaterThan(0);
      }
    }),
    { numRuns: 200 },
  );
});

describe('beside a puzzle', () => {
  const withAnswer = (answer) =>
    gameOf(
      worldOf({
        ...MANOR,
        items: 'I1%Red Note%Four.%useable%0%1%R02\nI2%Blue Note%Five.%useable%0%1%R02',
        puzzles: `P1%Wires%R02%Read the bell. Cut which wire?%${answer}%Yes.%No.%9\nP2%Dial%R06%The number?%42%Click.%Clunk.%3`,
        heist: 'detail%R02%bell,teeth%Brass.',
      }),
    );

  test.each([
    'ring bell',
    'count teeth',
    'invetory',
    'sing',
    'push bell',
    'it is red or green or blue',
    'cut the wire',
    'read the bell',
    'read red',
    'wonder aloud whether anybody ever dusts in here',
    'read note',
    'pick lock',
  ])('“%s” costs no attempt', async (line) => {
    const game = withAnswer('red');
    await game.say('n', line);
    expect([game.state.puzzle, game.state.wrongAnswers]).toEqual(['P1', 0]);
  });

  test.each([
    'green',
    'use 1234',
    'say green',
    'type green',
    'push 7',
    'press green',
    'I think it is green',
    'is it green?',
    'think green',
    'cut the green wire',
    'It was green, of course',
    'snip the green by the red',
    'guess green',
  ])('“%s” costs one', async (line) => {
    const game = withAnswer('red');
    await game.say('n', line);
    expect(game.state.wrongAnswers).toBe(1);
  });

  test.each([
    'I think the word is RED',
    'is it red?',
    'pull the red for it',
    'it must be red',
    'cut the red wire',
    'It was red, of course',
    'snip the red by the door',
  ])('“%s” is right', async (line) => {
    expect(await withAnswer('red').say('n', line)).toContain('Yes.');
  });

  test('a reply to “which one?” is no answer', async () => {
    const game = withAnswer('red');
    expect(await game.say('n', 'read note', 'red')).toBe('Red Note: Four.');
    expect(game.state.puzzle).toBe('P1');
  });

  test.each([
    ['-5', '5', 'minus 5'],
    ['1.5', '15', '1,5'],
    ['1/2', '12', '1 / 2'],
  ])('where the answer is %s, %s is wrong and %s is right', async (answer, wrong, right) => {
    const game = withAnswer(answer);
    await game.say('n', wrong);
    expect(game.state.wrongAnswers).toBe(1);
    expect(await game.say(right)).toContain('Yes.');
  });
});

test('a door is not mistaken for the key that is named after it', async () => {
  const game = gameOf(worldOf({ ...MANOR, items: 'I1%Door Key%Worn.%useable%0%1%R01', heist: 'lock%R01%north%I1' }));
  expect(await game.say('take door', 'unlock door')).toBe('Door Key opens the way north.');
});

test('a direction ends a chain, even beside scenery that is named after it', async () => {
  const game = gameOf(worldOf({ ...HOUSE, heist: 'detail%R1%north passage%Dim.' }));
  await game.say('take candlestick and north');
  expect([game.state.room, game.pack]).toEqual(['R2', { I4: 1 }]);
});

test('“a coin” is one, and “a few” are all', async () => {
  const game = gameOf(worldOf({ ...HOUSE, items: `${HOUSE.items}\nI10%Coin%Round.%useable%0%9%R1:4` }));
  await game.say('take a coin');
  expect(game.pack).toEqual({ I10: 1 });
  await game.say('take a few coins');
  expect(game.pack).toEqual({ I10: 4 });
});
