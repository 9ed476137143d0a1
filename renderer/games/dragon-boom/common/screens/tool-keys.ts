/** The tools' shortcuts go by the letter, wherever a keyboard has it. */
export const TOOL_KEYS = { Undo: 'Z', Redo: 'Y', Restart: 'R', Hint: 'H' };
export type Tool = keyof typeof TOOL_KEYS;

/** Has a screen reader describe the whole board. */
export const READING_KEY = 'B';

export function isPracticeKey(letter: string): boolean {
  return [...Object.values(TOOL_KEYS), READING_KEY].includes(letter.toUpperCase());
}

/** What to press for each tool, given the names of the keys that the board's controls have taken. */
export function shortcutsBeside(taken: string[]): Record<Tool, string> {
  const shortcuts = Object.entries(TOOL_KEYS).map(([tool, key]) => [tool, taken.includes(key) ? `Ctrl+${key}` : key]);
  return Object.fromEntries(shortcuts);
}
