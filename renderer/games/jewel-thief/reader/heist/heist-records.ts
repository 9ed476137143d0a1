import { addTo } from '../../../../core/lists';
import { listed } from '../../../../core/words';
import { OPPOSITE } from '../../world/directions';
import { quoted } from '../../world/problems';
import { get, waysBack } from '../../world/queries';
import { id, ids, listIn, messageIn, numberIn, orBlank, prose, text, whole } from '../tables/columns';
import type { FileLayout } from '../tables/rows';
import { GUARD_KINDS } from './guard-records';
import { LIVING_KINDS } from './living-records';
import { answersIn } from './read-answers';
import { conditionIn } from './read-script';
import { EXIT, GIVES, IF, list, type RecordKind, some, words } from './record-kind';
import { SOUND_KINDS } from './sound-records';

function scenery(isClue: boolean): RecordKind {
  return {
    required: [some('rooms', 'R01,R02'), some('names', 'clock,dial'), words()],
    optional: [GIVES],
    early: true,
    apply(line) {
      const detail = {
        source: line.source,
        names: listIn(line.field('names')),
        text: line.field('text'),
        isClue,
        gives: line.stock('gives'),
      };
      for (const room of line.rooms('rooms')) room.details.push(detail);
    },
  };
}

/** Every kind of record in heist.txt; docs/world-format.md is their manual. */
export const RECORD_KINDS: Record<string, RecordKind> = {
  title: {
    required: [words()],
    once: true,
    apply: ({ field }, world) => Object.assign(world, { title: field('text') }),
  },
  author: {
    required: [words('name')],
    once: true,
    apply: ({ field }, world) => Object.assign(world, { author: field('name') }),
  },
  intro: { required: [words()], apply: ({ field }, world) => world.intro.push(field('text')) },
  cased: { required: [], apply: (_, world) => Object.assign(world, { isCased: true }) },
  floor: {
    required: [id('floor'), text('name')],
    apply(line, { floors }) {
      const floor = line.floor('floor');
      if (floor === undefined)
        line.refuse(`No room is on floor ${quoted(line.field('floor'))}. Correct the ID, or remove the line.`);
      else floors.set(floor, line.field('name'));
    },
  },
  start: {
    required: [id('room')],
    once: true,
    apply: (line, world) => Object.assign(world, { start: line.rooms('room')[0]?.id ?? world.start }),
  },
  kit: {
    required: [ids('items', 'I01,I02:3')],
    apply(line, world) {
      for (const stack of line.stock('items')) world.kit.push(stack);
    },
  },
  pack: {
    required: [whole('slots', 1)],
    once: true,
    apply: ({ field }, world) => Object.assign(world, { packSize: numberIn(field('slots')) }),
  },
  goal: {
    required: [id('item'), some('rooms', 'R01,R02')],
    apply(line, world) {
      const [[item], rooms] = [line.items('item'), line.rooms('rooms')];
      if (item) world.goals.push({ type: 'escape', item: item.id, rooms: rooms.map((room) => room.id) });
    },
  },
  ending: {
    required: [whole('score', -Infinity), text('rank'), words()],
    optional: [orBlank(id('item')), IF],
    apply(line, { endings }) {
      const { field } = line;
      endings.push({
        source: line.source,
        leastScore: numberIn(field('score')),
        rank: field('rank'),
        text: field('text'),
        needs: line.items('item')[0]?.id ?? null,
        if: conditionIn(line, 'if'),
      });
    },
  },
  challenge: {
    required: [text('name'), text('if'), words()],
    apply: (line, { challenges }) =>
      challenges.push({
        source: line.source,
        name: line.field('name'),
        text: line.field('text'),
        if: conditionIn(line, 'if'),
      }),
  },
  choose: {
    required: [id('room'), whole('count', 1), words()],
    apply(line, { choices }) {
      const choice = { count: numberIn(line.field('count')), text: line.field('text') };
      for (const room of line.rooms('room')) choices.set(room.id, choice);
    },
  },
  lock: {
    required: [...EXIT, some('keys', 'I01,P02')],
    optional: [prose('shut text'), prose('opened text')],
    apply(line, world) {
      const [exit, keys] = [line.exit(world), line.moments('keys')];
      if (!exit) return;
      const { room, direction, to } = exit;
      const earlier = room.locks[direction];
      if (earlier)
        return line.refuse(`Line ${earlier.source.line} already locks this door. List all of its keys there.`);

      const [shut, opened] = [messageIn(line.field('shut text')), messageIn(line.field('opened text'))];
      const lock = { id: `${room.id}:${direction}`, keys, shut, opened, source: line.source };
      const ways = waysBack(world, room, to);
      const back = ways.includes(OPPOSITE[direction]) ? OPPOSITE[direction] : ways[0];
      room.locks[direction] = lock;
      if (back) get(world.rooms, to).locks[back] ??= lock;
    },
  },
  seal: {
    required: [...EXIT, id('after'), words()],
    apply(line, world) {
      const [exit, [after]] = [line.exit(world), line.moments('after')];
      if (exit && after) exit.room.seals.push({ direction: exit.direction, after, text: line.field('text') });
    },
  },
  oneway: {
    required: EXIT,
    optional: [prose('text')],
    apply(line, world) {
      const exit = line.exit(world);
      if (exit) exit.room.oneWay[exit.direction] = messageIn(line.field('text'));
    },
  },
  detail: scenery(false),
  clue: scenery(true),
  hints: {
    required: [id('puzzle'), words('nudge'), words('pointer'), words('answer')],
    apply(line) {
      for (const puzzle of line.puzzles('puzzle')) puzzle.hints = ['nudge', 'pointer', 'answer'].map(line.field);
    },
  },
  stuck: {
    required: [text('name'), list('rooms'), IF, words('nudge'), words('pointer'), words('answer')],
    apply(line, { advice }) {
      const name = line.field('name');
      if (!line.claims(`stuck:${name}`))
        return line.refuse(`Another stuck line is called ${quoted(name)}. Give each a name of its own.`);
      advice.push({
        id: `stuck:${name}`,
        name,
        rooms: line.rooms('rooms').map((room) => room.id),
        if: conditionIn(line, 'if'),
        hints: ['nudge', 'pointer', 'answer'].map(line.field),
      });
    },
  },
  accept: {
    required: [id('puzzle'), text('answers')],
    apply(line) {
      const [puzzle] = line.puzzles('puzzle');
      puzzle?.answers.push(...answersIn(line, puzzle));
    },
  },
  needs: {
    required: [id('puzzle'), id('item'), words()],
    apply(line) {
      const [[puzzle], [item]] = [line.puzzles('puzzle'), line.items('item')];
      if (puzzle && item) puzzle.needs = { item: item.id, text: line.field('text') };
    },
  },
  patient: {
    required: [some('puzzles', 'P01,P02')],
    apply(line) {
      for (const puzzle of line.puzzles('puzzles')) puzzle.patient = true;
    },
  },
  when: {
    required: [id('ID'), prose('text')],
    optional: [GIVES, orBlank(whole('alarm', -Infinity))],
    apply(line, { scenes }) {
      const scene = {
        source: line.source,
        text: messageIn(line.field('text')),
        gives: line.stock('gives'),
        alarm: numberIn(line.field('alarm')),
      };
      for (const moment of line.moments('ID')) addTo(scenes, moment, scene);
    },
  },
  noise: {
    required: [some('IDs', 'P01,C02'), whole('alarm', -Infinity)],
    apply(line, { noises }) {
      for (const moment of line.moments('IDs')) noises.set(moment, numberIn(line.field('alarm')));
    },
  },
  alarm: {
    required: [whole('level', 1), id('monster')],
    optional: [orBlank(id('room'))],
    apply(line, { spawns }) {
      const [[monster], [room]] = [line.characters('monster', 'monster'), line.rooms('room')];
      if (monster)
        spawns.push({
          source: line.source,
          level: numberIn(line.field('level')),
          monster: monster.id,
          room: room?.id ?? null,
        });
    },
  },
  talk: {
    required: [id('NPC'), words()],
    apply: (line) => line.characters('NPC', 'npc')[0]?.talk.push(line.field('text')),
  },
  trade: {
    required: [id('NPC'), some('wants', 'I01:3'), GIVES, words()],
    apply(line) {
      const [[npc], [wants, second]] = [line.characters('NPC', 'npc'), line.stock('wants')];
      if (second) line.refuse('A trade asks for one kind of item. Write a trade line for each.');
      if (npc && wants)
        npc.trades.push({ source: line.source, wants, gives: line.stock('gives'), text: line.field('text') });
    },
  },
  bars: {
    required: [some('monsters', 'C01,C02')],
    apply(line) {
      for (const monster of line.characters('monsters', 'monster')) monster.bars = true;
    },
  },
  loot: {
    required: [id('item'), whole('score', 0)],
    apply(line) {
      for (const item of line.items('item')) item.loot = numberIn(line.field('score'));
    },
  },
  ...LIVING_KINDS,
  ...GUARD_KINDS,
  ...SOUND_KINDS,
};

export const HEIST_LAYOUT: FileLayout = {
  example: 'title%The Big Job',
  shapesFor([first = '']) {
    const name = first.trim().toLowerCase();
    const kind = Object.hasOwn(RECORD_KINDS, name) ? RECORD_KINDS[name] : undefined;
    if (!kind)
      return `${quoted(first)} is not a kind of record. Begin the line with ${listed(Object.keys(RECORD_KINDS), 'or')}, and then a %.`;
    const { required, optional = [] } = kind;
    const full = [text('kind'), ...required, ...optional];
    return [full, ...optional.map((_, dropped) => full.slice(0, -1 - dropped))];
  },
};
