import { readArchive } from '../../../main/worlds/archive';
import { FILES, GROWN, Machine } from '../main/worlds/machine';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/folders';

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

test('check fails only for a world that cannot be loaded', () => {
  const { status, objects } = cli(['check', scratchFolder(), '--json']);
  expect([status, objects()[0].verdict]).toEqual([1, 'unreadable']);
});

test('share lists what it packs and counts editions, and play keeps saves from one edition to the next', async () => {
  const pc = new Machine();
  const [one, two, three] = ['one', 'two', 'three'].map((name) => `${pc.folderOf(name, {})}.heist`);
  const folder = pc.folderOf('Manor', { ...FILES, 'cover.png': 'x', 'holiday.png': 'x' });
  expect(cli(['share', folder, one], '', pc.home).stdout.match(/^ {2}\S+/gm)).toEqual(
    ['Room.txt', 'item.txt', 'heist.txt', 'cover.png'].map((name) => `  ${name}`),
  );
  cli(['share', pc.folderOf('Manor', GROWN), two], '', pc.home);
  cli(['share', pc.folderOf('Elsewhere'), three, '--after', two]);
  const editions = await Promise.all([one, two, three].map(async (file) => (await readArchive(file)).edition));
  expect(editions).toMatchObject([1, 2, 3].map((number) => ({ identity: editions[0].identity, number })));

  const friend = scratchFolder();
  cli(['play', one], 'save porch', friend);
  expect(cli(['play', two], 'load porch', friend).stdout).toContain('Loaded');
  expect(cli(['play', pc.archiveOf({ ...FILES, 'R01.png': 'x' })], 'load porch', friend)).toMatchObject({
    stdout: expect.stringContaining('no save called'),
    stderr: expect.stringContaining('--saves'),
  });
}, 60_000);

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

describe('drive', () => {
  test('boom deals the board that `boards` does, and its solution wins', () => {
    const [{ grid, solution }] = cli('boards hard 1 --seed 9'.split(' ')).objects();
    const answers = cli('drive boom --level hard'.split(' '), ['new 9', ...solution].join('\r\n')).objects();
    expect(answers[0]).toMatchObject({
      outcome: 'playing',
      moves: expect.arrayContaining(['top 0', 'left 5']),
      view: { grid },
    });
    expect(solution.reduce((sum, move, place) => sum + answers[place].view.bursts[move], 0)).toBe(36);
    expect(answers.at(-1)).toEqual({ moves: [], outcome: 'won', view: expect.objectContaining({ bursts: {} }) });
  });

  test('road prints a riddle’s title and idea, and drive keeps the idea back', () => {
    const { number, title, idea, solution } = cli(['road']).objects()[72];
    const answers = cli(['drive', 'road'], [`new ${number}`, ...solution].join('\n')).objects();
    expect([number, title, idea]).toEqual([73, expect.any(String), expect.stringContaining('must')]);
    expect(answers.at(-1)).toMatchObject({ outcome: 'won', view: { number, title } });
    expect(JSON.stringify(answers)).not.toContain(idea);
  });

  test('boom is lost on a move that bursts nothing, and a bad line changes nothing', () => {
    const [{ moves, view }] = cli(['drive', 'boom'], 'new 3').objects();
    const lines = ['new 3', 'top 9', '', 'new x', moves.find((move) => !view.bursts[move])];
    const [start, ...later] = cli(['drive', 'boom'], lines.join('\n')).objects();
    expect(later).toEqual([
      ...Array(3).fill({ ...start, error: expect.any(String) }),
      expect.objectContaining({ outcome: 'lost', moves: [] }),
    ]);
  });

  test('journey plays the companions and the monsters, and shows what is coming', () => {
    const [first, next] = cli('drive journey --seat mage --advice'.split(' '), 'new 3\nattack wolf-1\n').objects();
    expect(first.view.monsters[0]).toMatchObject({ id: 'wolf-1', intent: { act: 'attack', power: 3, target: 'mage' } });
    expect(first.moves).toEqual(expect.arrayContaining(['attack goblin-1', 'guard mage', 'rest', first.advice]));
    expect([next.error, next.view.round, next.view.seat]).toEqual([undefined, 2, 'mage']);
  });

  test('journey lets one player lead all three, and says what each move would do', () => {
    const answers = cli('drive journey --seat all'.split(' '), 'new 3\nset-up wolf-1\nrest\n').objects();
    expect(answers.map(({ view }) => view.seat)).toEqual(['ranger', 'mage', 'barbarian']);
    expect(Object.keys(answers[1].view.previews)).toEqual(answers[1].moves);
    expect(answers[1].view.log).toEqual(['Ranger uses Flush out on Wolf: −1 energy. Wolf: +6 set-up.']);
  });

  test('ascent shows what each placing would do, and advises only when asked', () => {
    const [plain, placed] = cli(['drive', 'ascent'], 'new 4\nstrike 0 guard 1\n').objects();
    const [advised, next] = cli('drive ascent --advice --fighter trickster'.split(' '), 'new 4\nflip 0\n').objects();
    const { dice, exchanges, champion, previews } = plain.view;
    expect([plain.moves.length, dice.length, exchanges.length, Object.keys(previews).length]).toEqual([36, 6, 3, 30]);
    expect(champion).toMatchObject({ attackDie: exchanges[0].attackDie, defenceDie: exchanges[0].defenceDie });
    expect([plain.advice, advised.moves.includes(advised.advice)]).toEqual([undefined, true]);
    expect(next.view.dice).toEqual(advised.view.dice.with(0, 7 - advised.view.dice[0]));

    const { dealt, taken } = previews['strike 0 guard 1'];
    expect(placed.view).toMatchObject({
      dice: dice.slice(2),
      exchanges: exchanges.slice(1),
      you: { health: 80 - taken },
      champion: { health: champion.health - dealt },
    });
  });

  test('quest plays the other seats, and ends when the script’s hero falls', () => {
    const answers = cli('drive quest --seat mage --bots normal'.split(' '), `new 4\n${'rest\n'.repeat(20)}`).objects();
    expect(answers[0].moves).toEqual(expect.arrayContaining(['attack ranger', 'heal barbarian', 'rest']));
    expect(answers[0].view).toMatchObject({
      log: [{ hero: 'ranger' }],
      heroes: { mage: { health: expect.any(Number), maxHealth: expect.any(Number) } },
    });
    expect(answers.at(-1)).toMatchObject({
      outcome: 'lost',
      moves: [],
      error: expect.any(String),
      view: { heroes: { mage: { health: 0 } } },
    });
  });
});

test.each([
  'fly',
  'drive chess',
  'choose chapter 7',
  'drive ascent --rank 7',
  'drive quest --seat bard',
  'boards easy none',
  'odds 0/1/1 5/5/5',
  'duel 5/5/5 6/5/5 --dice 7,1',
  'tournament --bots easy',
])('“%s” fails with a message and no stack trace', (line) => {
  const { status, stdout, stderr } = cli(line.split(' '));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^(?!.*\n\s+at ).+/s);
});

test('climbs tallies runs and relics', () => {
  const [{ runs, wins, relics, meanFightsWon }] = cli('climbs first --runs 5'.split(' ')).objects();
  const total = (field) => Object.values(relics).reduce((sum, tally) => sum + tally[field], 0);
  expect([runs, wins, total('taken'), total('offered')]).toEqual([5, 0, 5 * meanFightsWon, 15 * meanFightsWon]);
});

test('journeys and habits count wins by class', () => {
  const [quests] = cli('journeys normal --difficulty gentle --journeys 4'.split(' ')).objects();
  const [{ wins }] = cli('habits healthiest --bots easy --matches 20'.split(' ')).objects();
  expect([quests.lastFights > 0, quests.wins.ranger + quests.wins.mage + quests.wins.barbarian]).toEqual([
    true,
    quests.lastFights,
  ]);
  expect(Object.values(wins).map((count) => count > 5 && count <= 20)).toEqual([true, true, true]);
});
