import { inspect } from 'node:util';
import { readWorldFolder } from '../../../../../main/worlds/folder';
import { range } from '../../../../../renderer/core/lists';
import { Random } from '../../../../../renderer/core/random';
import { chartFloors } from '../../../../../renderer/games/jewel-thief/map/chart';
import { ChartFeed } from '../../../../../renderer/games/jewel-thief/map/chart-feed';
import { updatedChart } from '../../../../../renderer/games/jewel-thief/map/chart-updates';
import { centreOf, READABLE_SCALE, sheetOf } from '../../../../../renderer/games/jewel-thief/map/sheet';
import { centredOn, roomsIn, viewOf, wholeScaleOf } from '../../../../../renderer/games/jewel-thief/map/view';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { blankState, Situation } from '../../../../../renderer/games/jewel-thief/rules/state';
import { gridWorld } from '../../../../../scripts/bench/grid-world';
import { gameOf, projectFile, randomCommand, walkthrough, worldOf } from './worlds';

const shipped = async (name) => readWorld(await readWorldFolder(projectFile('data', name))).world;

/** A map window, as far as it is told of a game. `catchUp` answers with the IDs of the rooms that were sent. */
function mapOf(game) {
  const feed = new ChartFeed();
  return {
    chart: null,
    catchUp() {
      const sent = [];
      do {
        const update = { ...feed.next(game.interpreter.run.now), world: 'world', title: '' };
        sent.push(...update.floors.flatMap(({ rooms }) => rooms.map(({ id }) => id)));
        this.chart = updatedChart(this.chart, update);
      } while (this.chart.isPartial);
      return sent;
    },
  };
}

describe('what a map is sent', () => {
  test.each([
    ['heist', ['ghost']],
    ['second-heist', ['second-heist', 'loud']],
  ])('adds up to the whole chart all through %s, with detours and undoing', async (name, route) => {
    const game = gameOf(await shipped(name));
    const [map, random] = [mapOf(game), Random.fromSeed(1)];
    const say = async (line) => {
      await game.say(line);
      map.catchUp();
      expect(map.chart.floors).toEqual(chartFloors(game.interpreter.run.now));
    };
    for (const line of walkthrough(...route)) await say(line);
    expect(game.state.outcome).toBe('won');
    for (const step of range(150))
      await say(step < 30 || step % 3 === 0 ? 'undo' : randomCommand(game.interpreter.run.now, random));
  });

  test('is every room once, and then only those about a change', async () => {
    const game = gameOf(readWorld(gridWorld(1000)).world);
    const map = mapOf(game);
    expect(map.catchUp()).toHaveLength(1000);
    expect(map.chart.floors).toEqual(chartFloors(game.interpreter.run.now));
    await game.say('south');
    expect(map.catchUp()).toEqual(['R0', 'R20', 'R21', 'R40']);
    await game.say('north');
    expect(map.catchUp()).toEqual([]);
  });

  test('replaces the chart of another world', () => {
    const chartOf = (world, id) => ({ world, floors: [{ id: 'F1', rooms: [{ id }] }] });
    expect(updatedChart(chartOf('old', 'R1'), chartOf('new', 'R2'))).toEqual(chartOf('new', 'R2'));
  });
});

describe('the rooms in view', () => {
  const { world } = readWorld(gridWorld(4000));
  const [floor] = chartFloors(new Situation(world, blankState(world, world.start)), 'author');
  const [sheet, frame] = [sheetOf(floor), { width: 700, height: 500 }];
  const viewAround = (room) =>
    viewOf(sheet, frame, centredOn(centreOf(room), sheet, frame, READABLE_SCALE / wholeScaleOf(sheet, frame)));

  test.each([0, 19, 2010, 3999])('are a few dozen about room %i', (number) => {
    const { seen, full } = roomsIn(floor.rooms, viewAround(floor.rooms[number]));
    expect(full).toContain(floor.rooms[number]);
    expect(full).toHaveLength(seen.length);
    expect(full.length).toBeLessThan(100);
  });

  test('are all there, as boxes, when the floor is shown whole', () => {
    const { seen, full } = roomsIn(floor.rooms, viewOf(sheet, frame, { positionX: 0, positionY: 0, scale: 1 }));
    expect([seen.length, full.length]).toEqual([4000, 0]);
  });

  test('include a far room whose passage ends among them', () => {
    const far = { ...floor.rooms[3999], doors: [{ passage: { x: 0, y: 0 } }] };
    expect(roomsIn(floor.rooms.with(3999, far), viewAround(floor.rooms[0])).full).toContain(far);
  });
});

test('a room of 3,000 things names the first of them and counts the rest, which can still be taken', async () => {
  const items = range(3000).map((thing) => `I${thing}%Trinket ${thing}%Shiny.%useable%0%1%R1`);
  const game = gameOf(
    worldOf({ rooms: 'R1%F1%Store%Shelves.%R2,,,%0\nR2%F1%Yard%Air.%,R1,,%0', items: items.join('\n') }),
  );
  expect(await game.say('look')).toContain('Trinket 99 and 2,900 more things.');
  const [{ contents, unlisted }] = chartFloors(game.interpreter.run.now)[0].rooms;
  expect([contents.length, unlisted]).toEqual([20, 2980]);
  await game.say('take trinket 2999');
  expect(game.pack).toEqual({ I2999: 1 });
});

test.each(['heist', 'second-heist', 'starter'])('%s is plain data, so a worker can hand it over', async (name) => {
  const world = await shipped(name);
  const shapeOf = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });
  expect(shapeOf(structuredClone(world))).toBe(shapeOf(world));
});
