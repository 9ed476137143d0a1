import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { reviewOf } from '../../../../../renderer/games/jewel-thief/rules/progress/review';
import { Interpreter } from '../../../../../renderer/games/jewel-thief/session/interpreter';
import { savesInMemory } from '../../../../../renderer/games/jewel-thief/session/save-store';
import { FILE_NAMES } from '../../../../../renderer/games/jewel-thief/world/files';
import { linesOf } from '../../../../../renderer/games/jewel-thief/world/problems';

export const projectFile = (...parts) => path.join(__dirname, '../../../../..', ...parts);

/** A small manor in the four plain files. */
export const MANOR = {
  rooms: `R01%F1%Porch%A damp porch.%R02,-1,-1,-1%0
R02%F1%Great Hall%Echoes & dust.%R03,R01,R04,R05%1
R03%F1%Kennel%Straw.%R06,R02,-1,-1%0
R04%F1%Library%Books.%-1,-1,-1,R02%0
R05%F1%Pantry%Jars.%-1,-1,R02,-1%0
R06%F2%Vault%Steel.%-1,R03,-1,-1%0`,
  items: `I1%Short Sword%Sharp.%weapon%5%1%R01
I2%Bandage%Clean.%consumable%20%3%R01:2,R03:1
I3%Brass Key%Worn.%useable%0%1%R02
I4%Iron Key%Cold.%useable%0%1%R02
I5%Pebble%Round.%useable%0%2%R05:20`,
  puzzles: `P1%Riddle%R04%What has keys?%Grand Piano%A shelf swings.%The books sulk.%2
P2%Dial%R06%The number?%42%Click.%Clunk.%3
P3%Lever%R06%Use it.%use brass key%Open.%Stuck.%3`,
  characters: `C1%Hound%Monster%A hound growls.%A hound runs in.%The hound flees.%The hound wins.%10%25%R03
C2%Cook%NPC%A cook stirs.%The cook yells.%N/A%N/A%0%0%R05`,
};

export function filesOf(texts) {
  return {
    files: Object.fromEntries(Object.entries(texts).map(([kind, text]) => [kind, { name: FILE_NAMES[kind], text }])),
    failures: [],
  };
}

export function worldOf(texts) {
  const { world, playable, problems } = readWorld(filesOf(texts));
  if (!playable) throw new Error(JSON.stringify(problems));
  return world;
}

/** A game that is typed at. `say` answers with the text of the last line's reply. */
export function gameOf(world = worldOf(MANOR), saves = { ...savesInMemory(), lasts: true }) {
  const interpreter = new Interpreter(world, saves);
  return {
    interpreter,
    get state() {
      return interpreter.run.now.state;
    },
    get pack() {
      return Object.fromEntries(this.state.pack.map(({ item, count }) => [item, count]));
    },
    async say(...lines) {
      let reply = null;
      for (const line of lines) reply = await interpreter.submit(line);
      return reply.lines.map(({ text }) => text).join('\n');
    },
  };
}

/** Something that a restless player might type next. */
export function randomCommand(now, random) {
  const { world, room, state } = now;
  const named = (things, id) => things.get(id).name;
  const moves = Object.keys(room.exits).map((way) => `${now.foes.length > 0 ? 'flee' : 'go'} ${way}`);
  return random.pick([
    ...moves,
    ...moves,
    ...now.itemsIn(room).map(({ item }) => `take ${named(world.items, item)}`),
    ...state.pack
      .slice(0, 12)
      .flatMap(({ item }) =>
        random.between(0, 3) ? [] : [`drop ${named(world.items, item)}`, `use ${named(world.items, item)}`],
      ),
    ...now.foes.map(({ id }) => `attack ${named(world.characters, id)}`),
    ...now.npcs.map(({ name }) => `trade ${name}`),
    ...room.details.filter(({ gives }) => gives.length > 0).map(({ names }) => `x ${names[0]}`),
    ...(now.waitingPuzzle ? ['solve', 'answer nonsense', 'give up', `answer ${now.waitingPuzzle.answers[0]}`] : []),
    'look',
  ]);
}

/** A house with nothing going on in it, for records to be tried in. Its last room is out of reach. */
export const HOUSE = {
  rooms: `R1%F1%Hall%A wardrobe stands beside a lever.%R2,-1,R3,R4%0
R2%F1%Gallery%Long curtains.%R5,R1,-1,-1%0
R3%F1%Kitchen%A cold range.%-1,-1,-1,R1%0
R4%F1%Study%A desk.%-1,-1,R1,-1%0
R5%F1%Vault%Steel.%-1,R2,-1,-1%0
R6%B1%Cellar%Barrels.%-1,-1,-1,-1%0`,
  items: `I1%Gem%It glitters.%useable%0%1%-1
I2%Brass Key%Worn.%useable%0%1%R1
I3%Iron Key%Cold.%useable%0%1%R1
I4%Candlestick%Heavy.%weapon%10%1%R1
I5%Bone%Meaty.%consumable%5%1%R3
I6%Torch%Dented.%useable%0%1%R4
I7%Battery%Fresh.%useable%0%1%R4
I8%Coat%A footman’s.%useable%0%1%R3
I9%Box%Tin.%useable%0%1%R4`,
  characters: `C1%Cook%NPC%A cook stirs her pot.%N/A%N/A%N/A%0%0%R3
C2%Sentry%Monster%A sentry is here.%“Halt!”%He falls.%You fall.%10%30%-1`,
};

export const walkthrough = (...parts) =>
  linesOf(readFileSync(`${projectFile('test', 'fixtures', 'walkthroughs', ...parts)}.txt`, 'utf8').trim());

export const challengesMet = (game) =>
  reviewOf(game.interpreter.run.now).challenges.flatMap(({ name, met }) => (met ? name : []));
