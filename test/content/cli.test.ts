import { projectFile } from '../unit/renderer/games/jewel-thief/worlds';
import { cli } from '../unit/support/cli';
import { scratchFolder } from '../unit/support/folders';

test('check’s walkthrough wins through play, with one object for the opening and one for each line', () => {
  const heist = projectFile('data', 'heist');
  const [{ walkthrough }] = cli(['check', heist, '--json']).objects();
  const replies = cli(
    ['play', heist, '--json', '--saves', scratchFolder()],
    `\r\n${walkthrough.join('\r\n')}`,
  ).objects();
  expect(replies).toHaveLength(walkthrough.length + 2);
  expect(Object.keys(replies[0])).toEqual(['text', 'room', 'health', 'inventory', 'puzzle', 'outcome', 'understood']);
  expect(replies.at(-1).outcome).toBe('won');
});

test('`drive road` opens the boards that `road` prints, and each solution wins by moves that are in `bursts`', () => {
  const boards = cli(['road']).objects();
  const lines = boards.flatMap(({ number, solution }) => [`new ${number}`, ...solution]);
  const answers = cli(['drive', 'road'], [...lines, 'new 0', 'new 98'].join('\n')).objects();
  const bursts = boards.flatMap(({ chapter, par, solution }) => {
    const own = answers.splice(0, par + 1);
    expect([own[0].view.chapter, own.at(-1).outcome]).toEqual([chapter, 'won']);
    return solution.map((move, place) => own[place].view.bursts[move]);
  });
  expect([boards.length, bursts.includes(0), bursts.includes(undefined)]).toEqual([97, true, false]);
  expect(answers.map(({ error }) => error)).toEqual(Array(2).fill('"new" takes a whole number from 1 to 97.'));
});
