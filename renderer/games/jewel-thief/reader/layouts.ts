import { doubtOfRoomOrder } from './room-order';
import { EXITS, flag, id, ids, oneOf, orBlank, prose, type Shape, text, whole } from './tables/columns';
import { withoutTrailingBlanks } from './tables/readings';
import type { FileLayout } from './tables/rows';

function fixed(example: string, full: Shape, ...optional: string[]): FileLayout {
  const shapes = optional.length > 0 ? [full, full.filter(({ name }) => !optional.includes(name))] : [full];
  return { example, shapes, shapesFor: () => shapes };
}

/** "R02,-1,-1,-1&1" is the exits and then the checkpoint flag. An & in prose is left alone. */
function splitOffFlag(cells: string[]): string[] {
  const filled = withoutTrailingBlanks(cells);
  const [exits = '', checkpoint, ...more] = filled.at(-1)?.split('&') ?? [];
  return checkpoint !== undefined && more.length === 0 && EXITS.accepts(exits)
    ? [...filled.slice(0, -1), exits, checkpoint]
    : cells;
}

export const ROOM_LAYOUT: FileLayout = {
  ...fixed(
    'R01%F1%Hall%A bare hall.%R02,-1,-1,-1%0',
    [id('ID'), id('floor'), text('name'), prose('description'), EXITS, flag('checkpoint')],
    'checkpoint',
  ),
  tidy: splitOffFlag,
  doubtOfOrder: doubtOfRoomOrder,
};

export const ITEM_LAYOUT = fixed(
  'I01%Apple%Crisp and red.%consumable%10%3%R01',
  [
    id('ID'),
    text('name'),
    prose('description'),
    oneOf('type', ['weapon', 'consumable', 'useable'], ['usable']),
    whole('value', 0),
    orBlank(whole('maxStack', 1)),
    ids('location', 'R01:3,R05'),
  ],
  'maxStack',
);

export const PUZZLE_LAYOUT = fixed(
  'P01%Riddle%R01%What has keys and no locks?%piano%Right.%Wrong.%3',
  [
    id('ID'),
    text('name'),
    orBlank(id('location')),
    prose('description'),
    text('answer'),
    prose('pass message'),
    prose('fail message'),
    whole('attempts', 1),
  ],
  'pass message',
  'fail message',
);

export const CHARACTER_LAYOUT = fixed('C01%Rat%Monster%A rat glares.%A rat runs in.%It flees.%It wins.%2%10%R01', [
  id('ID'),
  text('name'),
  oneOf('type', ['monster', 'npc']),
  prose('present message'),
  prose('spawn message'),
  prose('death message'),
  prose('victory message'),
  orBlank(whole('damage', 0)),
  orBlank(whole('health', 0)),
  ids('location', 'R01,R05'),
]);
