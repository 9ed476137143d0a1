import { TOOLS, type ToolId } from '../content/tools';
import { TOOL_TEXTS } from '../text/brief';
import { FLAGS, itemIdOf } from './ids';
import type { Sheet } from './sheet';

const MARBLES = 3;
const TURNS = { mouse: 4, smoke: 4 };

/** Each writes the records that make one of a career's tools work. */
const WRITERS: Record<ToolId, (sheet: Sheet, id: string) => void> = {
  marbles: () => {},
  mouse(sheet, id) {
    for (const { id: room } of sheet.cast.rooms.values()) {
      sheet.add('on', 'use,wind', id, [`has ${id}`, `in ${room}`], TOOL_TEXTS.mouse, [
        `take ${id}`,
        `set ${FLAGS.mouse(room)}`,
      ]);
      sheet.add('timer', FLAGS.mouse(room), TURNS.mouse, TOOL_TEXTS.mouseGoesOff, `noise ${room}`);
    }
  },
  smoke(sheet, id) {
    sheet.add('on', 'use,light', id, `has ${id}`, TOOL_TEXTS.smoke, [`take ${id}`, `set ${FLAGS.smoke}`]);
    sheet.add('timer', FLAGS.smoke, TURNS.smoke, TOOL_TEXTS.smokeClears, `clear ${FLAGS.smoke}`);
    sheet.add('dark', [...sheet.cast.rooms.keys()].map(sheet.id), FLAGS.smoke);
  },
  lantern: (sheet, id) => sheet.add('light', id),
  lockpicks(sheet, id) {
    for (const { barrier, door } of sheet.scheme.ways.filter((way) => way.barrier !== 'sentry'))
      sheet.add('on', 'use,pick', id, [`has ${id}`, `in ${sheet.id(door.from)}`], TOOL_TEXTS.lockpicks, [
        `take ${id}`,
        `set ${FLAGS.picked} ${barrier}`,
      ]);
  },
};

export function addTool(sheet: Sheet, tool: ToolId): void {
  const [id, count] = [itemIdOf(tool), tool === 'marbles' ? MARBLES : 1];
  sheet.addItem(id, [tool === 'marbles' ? TOOL_TEXTS.marble : TOOLS[tool].name, TOOLS[tool].text], null, count);
  sheet.add('kit', `${id}:${count}`);
  WRITERS[tool](sheet, id);
}
