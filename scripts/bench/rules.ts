import path from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { readWorldFolder } from '../../main/worlds/folder';
import { range } from '../../renderer/core/lists';
import { Random } from '../../renderer/core/random';
import { LEVELS } from '../../renderer/games/dragon-boom/content/levels';
import { generatePuzzle } from '../../renderer/games/dragon-boom/rules/generator';
import { playOut } from '../../renderer/games/heros-quest/bots/tournament';
import { byClass } from '../../renderer/games/heros-quest/rules/fight';
import { checkWorld } from '../../renderer/games/jewel-thief/checker/check';
import { Blueprint } from '../../renderer/games/jewel-thief/map/blueprint';
import { chartFloors } from '../../renderer/games/jewel-thief/map/chart';
import { blankState, Situation } from '../../renderer/games/jewel-thief/rules/state';
import { Interpreter } from '../../renderer/games/jewel-thief/session/interpreter';
import { savesInMemory } from '../../renderer/games/jewel-thief/session/save-store';
import type { WorldFiles } from '../../renderer/games/jewel-thief/world/files';
import { readWorld } from '../../renderer/games/jewel-thief/world/read-world';
import { oddsOf } from '../../renderer/games/magical-arena/rules/odds';
import { projectRoot } from '../setup/tools';
import { type Figures, median, msTaken, quantile, repeated } from './measure';

async function commands(): Promise<Figures> {
  const { world } = readWorld(await readWorldFolder(path.join(projectRoot, 'data', 'heist')));
  const interpreter = new Interpreter(world, savesInMemory());
  // The window takes a point to resume from after every command.
  const times = await repeated(5000, (turn) =>
    msTaken(async () => [
      await interpreter.submit(turn % 2 ? 'drop letter' : 'take letter'),
      interpreter.run.resumePoint,
    ]),
  );
  if (interpreter.run.now.state.turns !== 5000) throw new Error('The commands were not all carried out');
  return { earlyCommandMs: median(times.slice(0, 100)), lateCommandMs: median(times.slice(-100)) };
}

/** Rows of rooms with items, puzzles and rats, won by a puzzle at the far end. A larger world is more of the same rows. */
function gridWorld(rooms: number): WorldFiles {
  const side = 20;
  const exit = (to: number, exists: boolean): string => (exists && to >= 0 && to < rooms ? `R${to}` : '-1');
  const every = (gap: number): number[] => range(rooms / gap).map((step) => (step + 1) * gap - 1);
  const file = (name: string, lines: string[]): { name: string; text: string } => ({ name, text: lines.join('\n') });
  const exits = (room: number): string[] => [
    exit(room - side, true),
    exit(room + side, true),
    exit(room - 1, room % side > 0),
    exit(room + 1, room % side < side - 1),
  ];
  return {
    failures: [],
    files: {
      rooms: file(
        'Room.txt',
        range(rooms).map((room) => `R${room}%F1%Room ${room}%A plain room.%${exits(room)}%${Number(room % 7 === 0)}`),
      ),
      items: file(
        'item.txt',
        every(4).map((room) => `I${room}%Trinket ${room}%It shines.%useable%0%1%R${room}`),
      ),
      puzzles: file(
        'puzzles.txt',
        every(10).map((room) => `P${room}%Lock ${room}%R${room}%Which room?%${room}%Yes.%No.%3`),
      ),
      characters: file(
        'Character.txt',
        every(25).map((room) => `C${room}%Rat%Monster%Squeak.%N/A%N/A%N/A%1%10%R${room}`),
      ),
    },
  };
}

async function worldSize(): Promise<Figures> {
  const msFor = async (rooms: number): Promise<number> => {
    const files = gridWorld(rooms);
    const open = async (): Promise<void> => {
      const { world } = readWorld(files);
      const [floor] = chartFloors(new Situation(world, blankState(world, world.start)), 'author');
      if (floor) renderToStaticMarkup(createElement(Blueprint, { floor, title: '', here: world.start }));
      if ((await checkWorld(files)).verdict !== 'winnable') throw new Error('The grid world should be winnable');
    };
    return median(await repeated(7, () => msTaken(open)));
  };
  const large = await msFor(4000);
  return { world4000Ms: large, worldSizeRatio: large / (await msFor(400)) };
}

async function hardBot(): Promise<Figures> {
  let moves = 0;
  const seats = byClass(() => ({ player: 'hard' as const, name: '' }));
  const ms = await msTaken(() => range(10).map((seed) => playOut({ rules: 'balanced', seats, seed }, () => moves++)));
  return { hardBotMoveMs: ms / moves };
}

async function slowestOdds(health: number): Promise<number> {
  const pairs = [
    [1, 1],
    [5, 1],
    [2, 1],
    [3, 2],
    [7, 3],
    [30, 7],
  ] as const;
  const times = await repeated(pairs.length, (place) => {
    const [strength, attack] = pairs[place] ?? [1, 1];
    return msTaken(() => oddsOf({ a: { health, strength, attack }, b: { health, strength, attack }, attacker: null }));
  });
  return Math.max(...times);
}

/** The rules' own speeds, measured in Node with no window. */
export async function ruleFigures(): Promise<Figures> {
  const boards = await repeated(2000, (seed) => msTaken(() => generatePuzzle(LEVELS.hard, Random.fromSeed(seed))));
  return {
    hardBoardP99Ms: quantile(boards, 0.99),
    ordinaryOddsMs: await slowestOdds(200),
    largestOddsMs: await slowestOdds(9999),
    ...(await commands()),
    ...(await hardBot()),
    ...(await worldSize()),
  };
}
