import { COMPASS } from '../../world/directions';
import { type Column, EXIT_COLUMNS, EXITS, exitsTo, type Shape } from './columns';
import { NOTE } from './notes';
import { withoutTrailingBlanks } from './readings';

export interface Label {
  text: string;
  /** Null if it names none of ours. */
  column: Column | null;
}

/** What a header may call a column, besides its name. A word that could mean either of two, such as "defeat", is left out. */
const OTHER_NAMES: Record<string, string[]> = {
  ID: ['code', 'number'],
  floor: ['level', 'storey'],
  name: ['title'],
  description: ['desc', 'descr', 'question'],
  exits: ['exit', 'connections', 'directions'],
  north: ['n'],
  south: ['s'],
  west: ['w'],
  east: ['e'],
  type: ['kind', 'category'],
  maxStack: ['stack', 'stacksize'],
  location: ['locations', 'room', 'rooms', 'where'],
  answer: ['solution'],
  'pass message': ['pass', 'success', 'win'],
  'fail message': ['fail', 'failure', 'lose'],
  attempts: ['tries', 'maxattempts'],
  'present message': ['present', 'description', 'desc', 'descr'],
  'spawn message': ['spawn'],
  'death message': ['death', 'dies'],
  'victory message': ['victory', 'killsyou', 'kills'],
  damage: ['dmg', 'attack'],
  health: ['hp', 'hitpoints'],
};
const PREFIX = /^(room|item|puzzle|character|char|monster|npc|exit|is)/;
const SUFFIX = /(message|msg|text|exit|ids?)$/;
/** No header of ours is wider, even with columns of the author's own. */
const MOST_LABELS = 100;

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** The order in a label such as "North,South,East,West", "Exits (N/E/S/W)" or "NSEW". */
function compassOrderIn(label: string): string[] | null {
  const words = label.toLowerCase().match(/north|south|west|east|\b[nswe]{4}\b|\b[nswe]\b/g) ?? [];
  const initials = words.flatMap((word) => (/^[nswe]+$/.test(word) ? [...word] : word.charAt(0)));
  const order = initials.flatMap((initial) => COMPASS.filter((direction) => direction.startsWith(initial)));
  return order.length === 4 && new Set(order).size === 4 ? order : null;
}

function columnCalled(label: string, shape: Shape): Column | null {
  const hasExits = shape.includes(EXITS);
  const order = hasExits && compassOrderIn(label);
  if (order) return exitsTo(order);

  const columns = hasExits ? [...shape, ...EXIT_COLUMNS] : shape;
  const word = lettersOf(label.replace(/\([^()]*\)/g, ''));
  // In this order, "roomId" is a puzzle's location and a room's ID.
  const stems = [
    word,
    word.replace(SUFFIX, ''),
    word.replace(PREFIX, ''),
    word.replace(PREFIX, '').replace(SUFFIX, ''),
  ];
  const named = (stem: string): Column[] =>
    columns.filter(({ name }) => lettersOf(name) === stem || OTHER_NAMES[name]?.includes(stem));
  return stems.flatMap(named)[0] ?? null;
}

/** What each cell of a header names. Two cells that name one column cancel out. */
export function labelsOf(cells: string[], shape: Shape): Label[] {
  const texts = withoutTrailingBlanks(cells.slice(0, MOST_LABELS).map((cell) => cell.replace(NOTE, '').trim()));
  // "exits&checkpoint" is two columns, as it is in a record.
  const halves = texts.at(-1)?.split('&', 3) ?? [];
  const isTwo = halves.length === 2 && halves.every((half) => columnCalled(half, shape));
  const labels = (isTwo ? [...texts.slice(0, -1), ...halves] : texts).map((text) => ({
    text,
    column: columnCalled(text, shape),
  }));
  const isAlone = ({ column }: Label): boolean =>
    labels.filter((each) => each.column?.name === column?.name).length === 1;
  return labels.map((label) => (isAlone(label) ? label : { ...label, column: null }));
}
