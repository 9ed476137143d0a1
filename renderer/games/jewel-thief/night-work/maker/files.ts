import { at } from '../../../../core/lists';
import { COMPASS, OPPOSITE } from '../../world/directions';
import { GRADES } from '../content/grades';
import type { ToolId } from '../content/tools';
import type { JobFiles } from '../schema';
import { CHALLENGES, hintsFor, lootBrief, openingOf, PENNY, RANKS, titleOf } from '../text/brief';
import { addWay } from './barriers';
import { type Cell, type Exit, isAStair } from './building';
import type { Cast } from './cast';
import { IDS } from './ids';
import { addTool } from './kit';
import { addObstacle } from './obstacles';
import { type Scheme, waysOutOf } from './scheme';
import { record, Sheet } from './sheet';

/** A piece of loot fetches this share of the prize's fee. */
const LOOT_SHARE = 0.25;
const ANY_SCORE = -9999;

function floorId({ place }: Scheme, { floor }: Pick<Cell, 'floor'>): string {
  const { level } = at(place.floors, floor);
  return level < 0 ? `B${-level}` : `F${level + 1}`;
}

function exitsOf({ house, doors }: Scheme): Exit[] {
  const outward = doors.map(({ from, direction, to }) => ({ from: to, direction: OPPOSITE[direction], to: from }));
  return [...house.exits, ...doors, ...outward];
}

function addSetting(sheet: Sheet): void {
  const { scheme, cast } = sheet;
  const outside = waysOutOf(scheme).map(sheet.id);
  sheet.add('title', titleOf(cast));
  sheet.add('cased');
  for (const text of openingOf(sheet)) sheet.add('intro', text);
  for (const [floor, { name }] of scheme.place.floors.slice(0, at(GRADES, scheme.grade - 1).floors).entries())
    sheet.add('floor', floorId(scheme, { floor }), name);
  for (const exit of scheme.house.exits.filter((each) => isAStair(each) && each.direction === 'up'))
    sheet.add('exit', ...sheet.exit(exit), sheet.id(exit.to));
  sheet.add('ambience', scheme.place.ambience);
  sheet.add('pack', 16);
  sheet.add('goal', IDS.prize, outside);
  sheet.add('ending', ANY_SCORE, RANKS.unseen, cast.endings.unseen, '', 'not seen');
  sheet.add('ending', ANY_SCORE, RANKS.seen, cast.endings.seen);
  for (const cell of scheme.hidingPlaces) {
    const [name, sight, act] = sheet.hidingPlace(cell);
    sheet.show(cell, sight);
    sheet.add('hide', sheet.id(cell), name, act);
  }
}

function addTakings(sheet: Sheet): void {
  const { scheme, cast } = sheet;
  const { fee, pennies } = at(GRADES, scheme.grade - 1);
  sheet.addItem(IDS.prize, cast.prize, scheme.vault);
  sheet.add('loot', IDS.prize, fee);
  for (const [place, cell] of scheme.loot.entries()) {
    sheet.addItem(IDS.loot(place), at(cast.loot, place), cell);
    sheet.add('loot', IDS.loot(place), Math.round(fee * LOOT_SHARE));
  }
  sheet.add('intro', lootBrief(sheet));
  sheet.add('challenge', CHALLENGES.unseen[0], 'not seen', CHALLENGES.unseen[1]);
  sheet.add(
    'challenge',
    CHALLENGES.loot[0],
    scheme.loot.map((_, place) => `has ${IDS.loot(place)}`),
    CHALLENGES.loot[1],
  );
  if (pennies === 0) return;
  sheet.addItem(IDS.penny, PENNY, null, pennies);
  sheet.add('kit', `${IDS.penny}:${pennies}`);
}

/** Returns the lines of Character.txt. */
function addGuards(sheet: Sheet): string[] {
  const { rounds, fooled } = sheet.scheme;
  sheet.add('capture', '', '');
  return rounds.map((round, number) => {
    const [name, onSeeing, onTaking] = at(sheet.cast.guards, number);
    const isFooled = fooled.includes(round);
    sheet.add('guard', `C${number + 1}`, round.map(sheet.id), isFooled ? `wearing ${IDS.disguise}` : '');
    return record(`C${number + 1}`, name, 'Monster', 'N/A', onSeeing, 'N/A', onTaking, 0, 1, -1);
  });
}

/** A job as the files that an author would write. */
export function filesFor(scheme: Scheme, cast: Cast, tools: ToolId[]): JobFiles {
  const sheet = new Sheet(scheme, cast);
  addSetting(sheet);
  for (const way of scheme.ways) addWay(sheet, way, tools.includes('lockpicks'));
  if (scheme.obstacle) addObstacle(sheet, scheme.obstacle);
  addTakings(sheet);
  const characters = addGuards(sheet);
  for (const tool of tools) addTool(sheet, tool);
  for (const fields of hintsFor(sheet)) sheet.add('stuck', ...fields);

  const exits = exitsOf(scheme);
  const rooms = [...cast.rooms.keys()].map((cell) => {
    const ways = COMPASS.map((way) => exits.find(({ from, direction }) => from === cell && direction === way));
    const ids = ways.map((exit) => (exit ? sheet.id(exit.to) : '-1'));
    return record(sheet.id(cell), floorId(scheme, cell), sheet.name(cell), sheet.description(cell), ids, 0);
  });
  const text = (lines: string[]): string => `${lines.join('\n')}\n`;
  return { rooms: text(rooms), items: text(sheet.items), characters: text(characters), heist: text(sheet.heist) };
}
