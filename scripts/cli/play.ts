import path from 'node:path';
import { createInterface } from 'node:readline';
import { Store } from '../../main/storage/store';
import { worldIdOf } from '../../main/worlds/identity';
import { WorldSaves } from '../../main/worlds/saves';
import { readWorld } from '../../renderer/games/jewel-thief/reader/read-world';
import { exitViews } from '../../renderer/games/jewel-thief/rules/sight';
import type { Situation } from '../../renderer/games/jewel-thief/rules/state';
import { Interpreter } from '../../renderer/games/jewel-thief/session/interpreter';
import { Failure } from '../failure';
import { problemText } from './check';
import { type Command, fromCaller, printable, readArguments } from './command';
import { home, shelved, withShelf } from './shelf';
import { readWorldAt } from './worlds';

function asJson({ state }: Situation, text: string, understood: boolean): string {
  const { room, health, pack, puzzle, outcome } = state;
  return JSON.stringify({
    text,
    room,
    health,
    inventory: Object.fromEntries(pack.map(({ item, count }) => [item, count])),
    puzzle,
    outcome,
    understood,
  });
}

/** A terminal has no second window, so its map is a list. */
function mapText(now: Situation, floor: string): string[] {
  const seen = [...now.world.rooms.values()].filter((room) => room.floor === floor && now.has(`room:${room.id}`));
  const lines = seen.map((room) => {
    const exits = exitViews(now, room).map(
      ({ direction, name, barrier }) => `${direction} ${name ?? barrier ?? 'unexplored'}`,
    );
    return `  ${room.name}${room === now.room ? ' (you are here)' : ''}: ${exits.join(', ')}`;
  });
  return [`Map of ${now.world.floors.get(floor)}:`, ...(lines.length > 0 ? lines : ['  You have seen none of it.'])];
}

async function usualSavesOf(place: string): Promise<string> {
  const { entry, doubts } = await withShelf((shelf) => shelved(shelf, place));
  for (const { id, name } of doubts) {
    const advice = `If it is the “${name}” that you played before, add --saves "${path.join(home(), id)}" to use those saves.`;
    console.error(printable(`This is taken for a new world. ${advice}`));
  }
  return path.join(home(), entry?.id ?? worldIdOf(place));
}

export const play: Command = {
  usage: 'play <folder> [--saves <dir>] [--json]',
  purpose:
    'Play a Master Jewel Thief world from standard input, from a new game.\nSaves go to .dragon-arcade in your home folder unless --saves names another place.',
  async run(args) {
    const { positionals, values } = readArguments(play, args, 1, {
      saves: { type: 'string' },
      json: { type: 'boolean' },
    });
    const folder = fromCaller(positionals[0] ?? '');
    const { world, playable, problems } = readWorld(await readWorldAt(folder));
    if (!playable) throw new Failure(problems.map(problemText).join('\n'));
    for (const problem of problems) console.error(problemText(problem));

    const saves = values.saves === undefined ? await usualSavesOf(folder) : fromCaller(values.saves);
    const interpreter = new Interpreter(world, new WorldSaves(new Store(saves), ''));
    const print = (lines: string[], understood = true): void =>
      console.log(
        values.json
          ? asJson(interpreter.run.now, lines.join('\n'), understood)
          : `${lines.map(printable).join('\n')}\n`,
      );

    print(interpreter.run.opening.map(({ text }) => text));
    const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
    for await (const line of input) {
      const { lines, requests, understood } = await interpreter.submit(line);
      const { now } = interpreter.run;
      const maps = requests.flatMap((request) =>
        request.type === 'map' ? mapText(now, request.floor ?? now.room.floor) : [],
      );
      print([...lines.map(({ text }) => text), ...maps], understood);
      if (requests.some(({ type }) => type === 'quit')) break;
    }
    input.close();
  },
};
