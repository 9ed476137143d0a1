import { at, range } from '../../renderer/core/lists';
import type { Piece } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import type { Shape } from './shapes';

/** What the search is asked for. */
export interface Recipe {
  shape: Shape;
  colours: number;
  pieces: Piece['kind'][];
  par: number;
  difficulty: number;
  /** Whether always taking the biggest burst must lose. Always taking the smallest then counts against a board too. */
  beatsHabits: boolean;
}

const KINDS = { M: 'mirror', I: 'inner', L: 'lantern', C: 'firecracker', F: 'fan' } as const;

/** Shape, par, difficulty, and a letter of `KINDS` for each piece. */
type Row = [Shape, number, number, string?];

function recipeOf([shape, par, difficulty, letters = '']: Row): Recipe {
  return {
    shape,
    par,
    difficulty,
    colours: par < 4 ? 2 : par < 8 ? 3 : 4,
    pieces: [...letters].map((letter) => KINDS[letter as keyof typeof KINDS]),
    beatsHabits: letters !== '' || difficulty > 1.5,
  };
}

// biome-ignore format: a chapter is easier to judge in a few lines.
const CHAPTERS: Row[][] = [
  [['cross', 3, 0], ['steps', 3, 0], ['ring', 4, 0], ['block', 4, 0.4], ['cup', 4, 0.7], ['ball', 5, 1],
    ['stairs', 5, 1.3], ['gate', 5, 1.7], ['diamond', 6, 2], ['square', 6, 2.4], ['heart', 7, 2.8], ['tree', 7, 3.2]],
  [['ball', 5, 1.3, 'M'], ['stairs', 5, 1.8, 'M'], ['fish', 5, 2.2, 'M'], ['cup', 5, 2.5, 'MM'],
    ['gate', 6, 2.8, 'MM'], ['diamond', 6, 3.1, 'MM'], ['square', 6, 3.4, 'MM'], ['hourglass', 7, 3.7, 'MM'],
    ['bell', 7, 4, 'MMM'], ['wheel', 8, 4.4, 'MMM'], ['butterfly', 8, 4.8, 'MMM'], ['jewel', 9, 5.2, 'MMM']],
  [['cross', 4, 1.8, 'I'], ['block', 5, 2.3, 'II'], ['fish', 6, 2.7, 'II'], ['ball', 6, 3.1, 'III'],
    ['stairs', 6, 3.5, 'IIM'], ['diamond', 7, 3.9, 'IIIM'], ['square', 7, 4.3, 'IIIM'], ['heart', 8, 4.7, 'IIIM'],
    ['tree', 8, 5.1, 'IIIMM'], ['crown', 9, 5.5, 'IIIMM'], ['moon', 9, 5.9, 'IIIIMM'], ['wings', 10, 6.4, 'IIIIMM']],
  [['cup', 5, 3, 'L'], ['ball', 5, 4, 'L'], ['gate', 6, 4.6, 'LL'], ['diamond', 6, 5.1, 'LL'],
    ['square', 7, 5.5, 'LM'], ['bell', 7, 5.9, 'LLM'], ['heart', 8, 6.3, 'LLII'], ['hourglass', 8, 6.6, 'LLMI'],
    ['wheel', 9, 6.9, 'LLMII'], ['butterfly', 9, 7.2, 'LLMMI'], ['pagoda', 10, 7.6, 'LLLMII'], ['vase', 11, 8, 'LLLMMII']],
  [['ball', 5, 3.1, 'C'], ['square', 6, 4.1, 'C'], ['tree', 6, 4.8, 'CC'], ['heart', 7, 5.3, 'CII'],
    ['bell', 7, 5.8, 'CM'], ['crown', 8, 6.2, 'CL'], ['wheel', 8, 6.6, 'CCMI'], ['moon', 9, 7, 'CCLII'],
    ['butterfly', 9, 7.4, 'CMLI'], ['wings', 10, 7.8, 'CCMMII'], ['hourglass', 10, 8.2, 'CCMLI'], ['wreath', 11, 8.7, 'CCMMLII']],
  [['stairs', 5, 3.2, 'F'], ['square', 6, 4.2, 'F'], ['gate', 6, 5, 'FF'], ['heart', 7, 5.6, 'FII'],
    ['tree', 7, 6.1, 'FM'], ['crown', 8, 6.6, 'FFL'], ['bell', 8, 7.1, 'FFC'], ['moon', 9, 7.6, 'FFMII'],
    ['hourglass', 10, 8.1, 'FFMLI'], ['butterfly', 10, 8.5, 'FCMII'], ['crown', 10, 8.8, 'FLMII'], ['wheel', 11, 9, 'FCMII']],
];

export const ROAD_RECIPES: Recipe[][] = CHAPTERS.map((rows) => rows.map(recipeOf));

const SMALL: Shape[] = ['ball', 'gate', 'square', 'diamond'];
const MIDDLING: Shape[] = ['heart', 'tree', 'hourglass', 'crown', 'bell', 'butterfly', 'wheel', 'moon'];
const HELPINGS = ['M', 'II', 'L', 'C', 'F'];

/** From Monday to Sunday: the shapes, par, difficulty, and how many kinds of piece. */
const WEEKDAYS: [Shape[], number, number, number][] = [
  [SMALL, 5, 2.5, 1],
  [SMALL, 6, 3.4, 1],
  [MIDDLING, 7, 4.3, 2],
  [MIDDLING, 8, 5.2, 2],
  [MIDDLING, 8, 6.1, 3],
  [MIDDLING, 9, 6.8, 3],
  [MIDDLING, 10, 7.5, 3],
];
const WEEKS = 13;

export const DAILY_RECIPES: Recipe[][] = range(WEEKS).map((week) =>
  WEEKDAYS.map(([shapes, par, difficulty, kinds], weekday) => {
    const helpings = range(kinds).map((nth) =>
      at(HELPINGS, (week + weekday + nth * (1 + (week % 4))) % HELPINGS.length),
    );
    return recipeOf([at(shapes, (week + 3 * weekday) % shapes.length), par, difficulty, helpings.join('')]);
  }),
);
