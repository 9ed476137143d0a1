import { readWorldFolder } from '../../../../../main/worlds/folder';
import { range } from '../../../../../renderer/core/lists';
import { Random } from '../../../../../renderer/core/random';
import { aimedAt } from '../../../../../renderer/games/jewel-thief/map/aim';
import { boardOf } from '../../../../../renderer/games/jewel-thief/map/board';
import { chartSchema } from '../../../../../renderer/games/jewel-thief/map/chart-schema';
import { piecesOn } from '../../../../../renderer/games/jewel-thief/map/pieces';
import { centreOf, HEIGHT } from '../../../../../renderer/games/jewel-thief/map/sheet';
import { stepsOf } from '../../../../../renderer/games/jewel-thief/map/trace';
import { charterFor } from '../../../../../renderer/games/jewel-thief/map/whole-chart';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { begin, perform } from '../../../../../renderer/games/jewel-thief/rules/actions';
import { Forecast } from '../../../../../renderer/games/jewel-thief/rules/guards/forecast';
import { movesIn } from '../../../../../renderer/games/jewel-thief/rules/guards/moves';
import { patrolOf } from '../../../../../renderer/games/jewel-thief/rules/guards/patrols';
import { gameOf, HOUSE, projectFile, worldOf } from './worlds';

const casedWorld = async () =>
  readWorld(await readWorldFolder(projectFile('test', 'fixtures', 'worlds', 'cased'))).world;
const houseWith = (heist) => gameOf(worldOf({ ...HOUSE, heist }));
const boardIn = (game) => boardOf(game.interpreter.run.now);
const previewIn = (game, command) => boardIn(game).moves.find((move) => move.command === command).preview;

test('in a cased world, what is foretold of a move is what then happens', async () => {
  const [world, random] = [await casedWorld(), Random.fromSeed(1)];
  const met = new Set();
  let now = begin(world);
  for (const _ of range(600)) {
    const { action } = random.pick(movesIn(now));
    const { risk, places } = new Forecast(now).of(action);
    const turn = perform(world, now.state, action);
    const happened = (type) => turn.events.some((event) => event.type === type);
    met.add(risk);
    expect(risk === 'caught').toBe(happened('seized'));
    expect(risk === 'seen').toBe(happened('spotted') && !happened('seized'));
    if (risk === 'safe' && action.type !== 'throw') expect(happened('guard-lured')).toBe(false);
    if (risk === 'shut') expect(turn.state).toBe(now.state);
    else expect(places).toEqual(new Map(world.guards.map((guard) => [guard.id, patrolOf(turn, guard).room])));
    now = turn.state.outcome === 'playing' ? turn : begin(world);
  }
  expect([...met].sort()).toEqual(['caught', 'chased', 'heard', 'safe', 'seen', 'shut']);
});

test('a cased world is charted whole from the start, with each guard’s coming turns', async () => {
  const chart = charterFor('Job')(begin(await casedWorld()));
  expect(chartSchema.parse(chart)).toEqual(chart);
  expect(chart.floors.flatMap(({ rooms }) => rooms).filter(({ name }) => name === null)).toEqual([]);
  const [finch] = chart.board.guards;
  expect(finch.tag).toBe('Finch');
  expect(finch.ahead.map(({ room }) => room).join(' ')).toBe('R3 R3 R4 R5 R4 R3 R3 R3');
  expect(finch.round).toBe('Porter’s Lodge (3 turns) → Long Gallery → Front Hall → Long Gallery, and round again.');
  const finchAt = (turnsAhead) =>
    piecesOn('F1', chart.board, turnsAhead, null).flatMap(({ guard, kind, spot }) =>
      guard === finch ? `${kind} ${spot.room}` : [],
    );
  expect([finchAt(0), finchAt(3)]).toEqual([['guard R3'], ['guard R4', 'shadow R5']]);
});

describe('what the thief has not learnt', () => {
  test('a guard who has never been met leaves no mark on the plan, or on what listening tells', async () => {
    const [guarded, other] = ['R6', 'R5,R2,R1'].map((round) => houseWith(`guard%C2%${round}`));
    expect(boardIn(other)).toEqual(boardIn(guarded));
    expect(boardIn(other).guards).toEqual([]);
    expect(await guarded.say('listen')).toBe('You hold your breath and listen. Nobody is moving in the rooms around.');
  });

  test('one who is heard is drawn, but two rounds that begin alike look alike', () => {
    const [coming, going] = ['R2,R1', 'R2,R5'].map((round) => houseWith(`guard%C2%${round}`));
    expect(boardIn(coming)).toEqual(boardIn(going));
    expect(boardIn(coming).guards).toMatchObject([{ spot: { room: 'R2' }, ahead: [], isStale: false }]);
    expect(['walk north', 'sneak north', 'wait'].map((command) => previewIn(coming, command).risk)).toEqual([
      'seen',
      'unsure',
      'unsure',
    ]);
  });
});

test('a throw is foretold: where it is heard, whom it draws, and by which way', async () => {
  const game = houseWith('cased\nkit%I5\nguard%C2%R2');
  const { text, earshot, drawn } = previewIn(game, 'throw bone east');
  expect(text).toBe('Throw bone east: it draws Sentry, by way of this room.');
  expect(earshot.map(({ room }) => room).sort()).toEqual(['R1', 'R2', 'R3', 'R4']);
  expect(drawn).toEqual([[0, ['R2', 'R1', 'R4']]]);
});

test('a guard who faces or chases the thief is never stale, though his round is unknown', async () => {
  const game = houseWith('guard%C2%R2,R5');
  await game.say('north', 'attack sentry', 'attack sentry');
  expect(boardIn(game).guards).toMatchObject([{ doing: 'facing', isStale: false }]);
  const chase = houseWith('guard%C2%R2,R5\ncapture%%Taken.');
  await chase.say('north', 'south');
  expect(boardIn(chase).guards).toMatchObject([{ doing: 'chasing', isStale: false }]);
});

test('a guard heard on another floor stands at the stairs on this one', async () => {
  const game = houseWith('exit%R4%down%R6\nguard%C2%R6');
  await game.say('listen');
  expect(piecesOn('F1', boardIn(game), 0, null)).toContainEqual(
    expect.objectContaining({ kind: 'echo', spot: expect.objectContaining({ room: 'R4' }) }),
  );
  expect(boardIn(game).guards[0].stairs.level).toBe('below');
});

test('a walk to a far room takes no step that the plan shows to be dangerous', async () => {
  const game = houseWith('cased\nguard%C2%R2');
  expect(await game.say('go to vault')).toContain('may not be safe');
  expect(game.state.room).toBe('R1');
});

test('one arrow, pressed again and again, reaches every move that way', () => {
  const { moves } = boardIn(houseWith('exit%R1%up%R6\nguard%C2%R5'));
  let aimed: unknown;
  const commands = range(7).map(() => {
    aimed = aimedAt(moves, 'up', 'go', aimed);
    return aimed.command;
  });
  expect(commands.join(', ')).toBe('walk north, sneak north, walk up, sneak up, peek north, peek up, walk north');
});

test('a trace is drawn for its steps on one floor, and for no wait or stair', async () => {
  const { floors } = charterFor('Job')(begin(await casedWorld()));
  const trace = { rooms: ['R6', 'R7', 'R7', 'R11', 'R13', 'R11', 'R7'] };
  expect(floors.map((floor) => stepsOf(trace, floor, 7).length)).toEqual([1, 2]);
});

test('a way that is shut from one side is drawn shut, and not as the open door that it is from the other', async () => {
  const game = houseWith('cased\nseal%R1%north%I2%A shutter.');
  const barriers = () =>
    charterFor('')(game.interpreter.run.now)
      .floors.flatMap(({ rooms }) => rooms)
      .flatMap(({ id, doors }) =>
        doors.filter(({ direction }) => ['R1 north', 'R2 south'].includes(`${id} ${direction}`)),
      )
      .map(({ barrier }) => barrier);
  expect(barriers()).toEqual([null]);
  await game.say('take brass key');
  expect(barriers()).toEqual(['sealed']);
});

describe('among several guards', () => {
  const crowd = (heist) => {
    const characters = range(5).map((each) => `G${each}%Guard ${'WXYZV'[each]}%Monster%Here.%Halt.%Down.%Out.%1%1%-1`);
    return gameOf(worldOf({ ...HOUSE, characters: characters.join('\n'), heist: `cased\n${heist}` }));
  };

  test('listening gives each near one a line, the far ones one between them, and the moves another', async () => {
    const game = crowd('start%R3\nguard%G0%R2\nguard%G1%R4\nguard%G2%R5\nguard%G3%R5');
    expect((await game.say('listen')).split('\n')).toEqual([
      'You hear Guard W two rooms off, to the east. Next: stays there.',
      'You hear Guard X two rooms off, to the east. Next: stays there.',
      'Also about: Guard Y in Vault; Guard Z in Vault.',
      'Walk east: Guard W and Guard X would hear you. Sneak east or wait: safe.',
    ]);
  });

  test('however many are near, only the two nearest have a line, and the rest are still placed', async () => {
    const game = crowd('start%R3\nguard%G0%R2\nguard%G1%R4\nguard%G2%R2\nguard%G3%R1');
    expect((await game.say('listen')).split('\n').slice(0, -1)).toEqual([
      'You hear Guard Z in the next room, to the east. Next: stays there.',
      'You hear Guard W two rooms off, to the east. Next: stays there.',
      expect.stringMatching(/^Also about: Guard X in [^;]+; Guard Y in [^;]+\.$/),
    ]);
  });

  test.each([
    [4, false],
    [5, true],
  ])('%i in one room are too many to name: %s', (count, isCrowded) => {
    const game = crowd(
      range(count)
        .map((each) => `guard%G${each}%R2`)
        .join('\n'),
    );
    const guards = piecesOn('F1', boardIn(game), 0, null).filter(({ kind }) => kind === 'guard');
    expect(guards).toMatchObject(Array(count).fill({ isCrowded }));
  });

  test('those on another floor keep to a corner of the stair’s room, and leave the thief its middle', () => {
    const game = crowd(
      `exit%R1%down%R6\n${range(4)
        .map((each) => `guard%G${each}%R6`)
        .join('\n')}`,
    );
    const [thief, ...echoes] = piecesOn('F1', boardIn(game), 0, null);
    expect(thief).toMatchObject({ kind: 'thief', ...centreOf(thief.spot) });
    expect(echoes.map(({ kind, x, y }) => [kind, x < thief.x, y - thief.y > HEIGHT / 3])).toEqual(
      Array(4).fill(['echo', true, true]),
    );
    expect(new Set(echoes.map(({ x }) => x)).size).toBe(4);
  });
});
