import { spawnSync } from 'node:child_process';
import { projectFile } from '../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../support/folders';

function cli(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [projectFile('scripts', 'run.mjs'), 'cli', ...args], {
    input,
    encoding: 'utf8',
  });
  return {
    status,
    stdout,
    stderr,
    objects: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

test('boards prints one board a line', () => {
  const edge = expect.stringMatching(/^[RGBY]{4}$/);
  const board = {
    code: expect.any(String),
    grid: [edge, edge, edge, edge],
    darts: { top: edge, right: edge, bottom: edge, left: edge },
    solution: expect.arrayContaining([expect.stringMatching(/^(top|right|bottom|left) [0-3]$/)]),
  };
  expect(cli(['boards', 'easy', '2']).objects()).toEqual([board, board]);
});

test('check’s walkthrough wins through play, with one object for the opening and one for each line', () => {
  const heist = projectFile('data', 'heist');
  const [{ walkthrough }] = cli(['check', heist, '--json']).objects();
  const replies = cli(
    ['play', heist, '--json', '--saves', scratchFolder()],
    `\r\n${walkthrough.join('\r\n')}`,
  ).objects();
  expect(replies).toHaveLength(walkthrough.length + 2);
  expect(Object.keys(replies[0])).toEqual(['text', 'room', 'health', 'inventory', 'puzzle', 'outcome']);
  expect(replies.at(-1).outcome).toBe('won');
});

test('check fails only for a world that cannot be loaded', () => {
  const { status, objects } = cli(['check', scratchFolder(), '--json']);
  expect([status, objects()[0].verdict]).toEqual([1, 'unreadable']);
});

test('tournament prints the standings', () => {
  const [standings] = cli(
    'tournament --rules classic --bots easy,normal,easy --matches 5 --seed 2'.split(' '),
  ).objects();
  expect(Object.keys(standings)).toEqual(['wins', 'unfinished', 'medianRounds', 'longestRounds']);
});

test('odds and duel print their figures', () => {
  expect(cli(['odds', '50/5/10', '100/10/5']).objects()).toEqual([
    { a: expect.closeTo(0.5316984, 7), b: expect.closeTo(0.4683016, 7), draw: 0 },
  ]);
  expect(cli(['duel', '50/5/10', '100/10/5', '--dice', '5,2,4,3']).objects()).toEqual([
    { attacker: 'a', damage: 30, health: { a: 50, b: 70 } },
    { attacker: 'b', damage: 5, health: { a: 45, b: 70 } },
  ]);
});

test.each(['fly', 'boards easy none', 'odds 0/1/1 5/5/5', 'duel 5/5/5 6/5/5 --dice 7,1', 'tournament --bots easy'])(
  '“%s” fails with a message and no stack trace',
  (line) => {
    const { status, stdout, stderr } = cli(line.split(' '));
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^(?!.*\n\s+at ).+/s);
  },
);
