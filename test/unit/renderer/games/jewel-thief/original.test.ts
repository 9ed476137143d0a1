import path from 'node:path';
import { readWorldFolder } from '../../../../../main/worlds/folder';
import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { gameOf } from './worlds';

// The original game's files state no licence, so they are kept outside the project.
const folder = process.env.ORIGINAL_WORLDS;
const filesIn = (name) => readWorldFolder(path.join(folder, name));
const linesSaying = ({ problems }, words) => [
  ...new Set(
    problems.filter(({ file, message }) => file === 'Room.txt' && words.test(message)).map(({ line }) => line),
  ),
];

(folder ? describe : describe.skip)('the original game’s files', () => {
  test.each([
    ['original', 8, [9, 17, 27, 28, 31], [1, 3, 15, 17]],
    ['original-final', 25, [17, 27, 28, 31], [1, 3, 7, 8, 9, 15, 17]],
  ])('%s has its known mistakes, and cannot be won', async (name, reachable, oneWay, crooked) => {
    const report = await checkWorld(await filesIn(name));
    expect(report).toMatchObject({
      rooms: 33,
      items: 21,
      puzzles: 10,
      characters: 9,
      reachable,
      verdict: 'unwinnable',
    });
    expect(linesSaying(report, /one-way/)).toEqual(oneWay);
    expect(linesSaying(report, /not the opposite/)).toEqual(crooked);
    expect(linesSaying(report, /was read as/)).toEqual([27]);
    expect(linesSaying(report, /unreachable/)).toHaveLength(33 - reachable);
  });

  test('original-final plays as it is, to floor 3', async () => {
    const game = gameOf(readWorld(await filesIn('original-final')).world);
    await game.say('WINDOW', 'use lockpick', 'w', 'w', 'flee south', 'n', 's', 'e', 'flee east', 'e', 'n');
    expect(game.interpreter.run.now.room.floor).toBe('F3');
  });

  test('each broken line of the drafts gets its mend, and every other line is read', async () => {
    const { world, problems } = readWorld(await filesIn('drafts'));
    const errors = problems
      .filter(({ severity }) => severity === 'error')
      .map(({ file, line, message }) => `${file} ${line}: ${message}`);
    const expected = [
      /^Character.txt 4: .*doubled/,
      ...[11, 12, 15].map((line) => new RegExp(`^Room.txt ${line}: A comma`)),
      /^Room.txt 29: .*minus/,
      /^Room.txt 30: .*stray/,
      /^item.txt 21: .*no type/,
    ];
    expect(errors).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect([world.rooms.size, world.items.size, world.puzzles.size, world.characters.size]).toEqual([29, 20, 10, 8]);
    expect(world.items.get('A-05').description).toContain('80% ');
    expect(world.rooms.get('R-01').exits).toEqual({ west: 'R-03', east: 'R-00' });
  });
});
