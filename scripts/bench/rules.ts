import path from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { readWorldFolder } from '../../main/worlds/folder';
import { range } from '../../renderer/core/lists';
import { Random } from '../../renderer/core/random';
import { LEVELS } from '../../renderer/games/dragon-boom/common/content/levels';
import { generatePuzzle } from '../../renderer/games/dragon-boom/common/rules/generator';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { playedOut } from '../../renderer/games/heros-quest/modes/match/bots/simulation';
import { checkWorld } from '../../renderer/games/jewel-thief/checker/check';
import { chartFloors } from '../../renderer/games/jewel-thief/map/chart';
import { readWorld } from '../../renderer/games/jewel-thief/reader/read-world';
import { blankState, Situation } from '../../renderer/games/jewel-thief/rules/state';
import { Blueprint } from '../../renderer/games/jewel-thief/screens/map/blueprint';
import { Interpreter } from '../../renderer/games/jewel-thief/session/interpreter';
import { savesInMemory } from '../../renderer/games/jewel-thief/session/save-store';
import { oddsOf } from '../../renderer/games/magical-arena/common/rules/odds';
import { projectRoot } from '../setup/tools';
import { gridWorld } from './grid-world';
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

/** Minutes, if reading any line were to search the whole world. */
async function manyGuards(): Promise<Figures> {
  const file = (name: string, count: number, lineOf: (id: number) => string): { name: string; text: string } => ({
    name,
    text: range(count).map(lineOf).join('\n'),
  });
  const files = {
    rooms: file('Room.txt', 19_000, (id) => `R${id}%F${id}%Room%Plain.%,,,%0`),
    characters: file('Character.txt', 10_000, (id) => `C${id}%Guard%Monster%Halt.%N/A%N/A%N/A%1%1%-1`),
    heist: file('heist.txt', 10_000, (id) => `guard%C${id}%R${id}\nfloor%F${id + 9000}%Deck`),
  };
  return { manyGuardsReadMs: await msTaken(() => readWorld({ files, failures: [] })) };
}

async function hardBot(): Promise<Figures> {
  let moves = 0;
  const seats = byClass(() => ({ player: 'hard' as const, name: '' }));
  const ms = await msTaken(() => {
    for (const seed of range(10)) moves += playedOut({ rules: 'balanced', seats, seed }).match.moves.length;
  });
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
    ...(await manyGuards()),
  };
}
