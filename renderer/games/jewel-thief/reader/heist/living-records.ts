import { addTo } from '../../../../core/lists';
import { verbFor } from '../../content/verbs';
import { type Direction, OPPOSITE } from '../../world/directions';
import type { Passage, Subject, World } from '../../world/model';
import { get } from '../../world/queries';
import { id, listIn, messageIn, numberIn, prose, text, whole } from '../tables/columns';
import type { HeistLine } from './heist-links';
import { conditionIn, effectsIn } from './read-script';
import { EXIT, GIVES, IF, list, type RecordKind, some, words } from './record-kind';

const THEN = list('then');

/** `fields` are those that tell this line from others of its kind. */
const keyOf = (line: HeistLine, ...fields: string[]): string =>
  fields.map((name) => line.field(name).toLowerCase()).join('%');

function passageIn(line: HeistLine, ...fields: string[]): Passage {
  return {
    source: line.source,
    key: keyOf(line, 'kind', ...fields, 'if', 'then'),
    if: conditionIn(line, 'if'),
    text: messageIn(line.field('text')),
    effects: effectsIn(line, 'then'),
  };
}

function addExit(line: HeistLine, world: World): void {
  const [[room], [to]] = [line.rooms('room'), line.rooms('to')];
  const direction = line.field('direction').toLowerCase() as Direction;
  if (!room || !to) return;
  const taken = room.exits[direction];
  if (taken !== undefined && taken !== to.id)
    return line.refuse(`${room.id} already leads ${direction}, to ${taken}. Choose another direction.`);
  room.exits[direction] = to.id;
  if (line.field('one way') === '') get(world.rooms, to.id).exits[OPPOSITE[direction]] ??= room.id;
  else room.oneWay[direction] = messageIn(line.field('one way'));
}

/** The kinds of record that make a world do things; docs/world-format.md is their manual. */
export const LIVING_KINDS: Record<string, RecordKind> = {
  exit: { required: [...EXIT, id('to')], optional: [prose('one way')], early: true, apply: addExit },
  names: {
    required: [id('ID'), some('names', 'coin,money')],
    apply(line, { aliases }) {
      for (const thing of line.moments('ID')) addTo(aliases, thing, ...listIn(line.field('names')));
    },
  },
  describe: {
    required: [text('things'), IF, words()],
    apply(line, { descriptions }) {
      const description = { if: conditionIn(line, 'if'), text: line.field('text') };
      for (const subject of line.subjects('things')) addTo(descriptions, subject, description);
    },
  },
  on: {
    required: [some('verbs', 'push,pull'), list('things'), IF, prose('text')],
    optional: [THEN],
    apply(line, { responses }) {
      const subjects = line.subjects('things');
      if (subjects.length > 2) return line.refuse('A response is to one thing or a pair. Write a line for each.');
      if (subjects.some((subject) => !/^(item|character|detail):/.test(subject)))
        return line.refuse(
          'A response is to items, characters or scenery. To keep it to a room, put “in” and the room in its condition.',
        );
      const phrases = listIn(line.field('verbs')).map((phrase) => phrase.toLowerCase().replace(/\s+/g, ' '));
      const response = { ...passageIn(line, 'verbs', 'things'), phrases, subjects: subjects as Subject[] };
      for (const verb of new Set(phrases.map(verbFor))) addTo(responses, verb, response);
    },
  },
  event: {
    required: [text('if'), prose('text')],
    optional: [THEN],
    apply: (line, { events }) => events.push(passageIn(line, 'text')),
  },
  timer: {
    required: [id('ID'), whole('turns', 1), prose('text')],
    optional: [THEN],
    apply(line, { timers }) {
      const { source, text, effects } = passageIn(line);
      const timer = {
        source,
        key: keyOf(line, 'ID', 'turns', 'then'),
        turns: numberIn(line.field('turns')),
        text,
        effects,
      };
      for (const moment of line.moments('ID')) addTo(timers, moment, timer);
    },
  },
  topic: {
    required: [id('NPC'), some('names', 'pearl,I01'), IF, words()],
    optional: [THEN],
    apply(line) {
      const entries = listIn(line.field('names'));
      const items = entries.flatMap((entry) => (line.isAnItem(entry) ? line.holding(entry).items() : []));
      const names = [...entries.filter((entry) => !line.isAnItem(entry)), ...items.map(({ name }) => name)];
      line
        .characters('NPC', 'npc')[0]
        ?.topics.push({ ...passageIn(line, 'NPC', 'names'), names, items: items.map((item) => item.id) });
    },
  },
  container: {
    required: [id('item')],
    optional: [
      { ...GIVES, name: 'contents' },
      { ...GIVES, name: 'keys' },
    ],
    apply(line) {
      const [[item], contents] = [line.items('item'), line.stock('contents')];
      if (item && contents.some((stack) => stack.item === item.id))
        return line.refuse(`${item.name} cannot hold itself. Take it out of the contents.`);
      if (item) item.container = { contents, keys: line.moments('keys') };
    },
  },
  fixed: {
    required: [some('items', 'I01,I02'), words()],
    apply(line) {
      for (const item of line.items('items')) item.fixed = line.field('text');
    },
  },
  wear: {
    required: [some('items', 'I01,I02')],
    apply(line) {
      for (const item of line.items('items')) item.wearable = true;
    },
  },
  light: {
    required: [some('items', 'I01,I02')],
    optional: [IF, prose('text')],
    apply(line) {
      const light = { if: conditionIn(line, 'if'), otherwise: messageIn(line.field('text')) };
      for (const item of line.items('items')) item.light = light;
    },
  },
  dark: {
    required: [some('rooms', 'R01,R02')],
    optional: [IF],
    apply(line) {
      const condition = conditionIn(line, 'if');
      for (const room of line.rooms('rooms')) room.darkIf.push(condition);
    },
  },
  hide: {
    required: [some('rooms', 'R01,R02'), some('names', 'curtains,drapes'), words()],
    apply(line) {
      for (const room of line.rooms('rooms'))
        room.hidingPlaces.push({ names: listIn(line.field('names')), text: line.field('text') });
    },
  },
};
