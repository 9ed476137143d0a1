export const TOOL_IDS = ['marbles', 'mouse', 'smoke', 'lantern', 'lockpicks'] as const;
export type ToolId = (typeof TOOL_IDS)[number];

export interface Tool {
  name: string;
  text: string;
  price: number;
  /** The first grade at which it is sold. */
  grade: number;
}

// biome-ignore format: a table.
export const TOOLS: Record<ToolId, Tool> = {
  marbles: { name: 'Bag of Marbles', text: 'Three more things to throw.', price: 15, grade: 2 },
  mouse: { name: 'Clockwork Mouse', text: 'Use it, and walk away. Four turns later it makes a noise where you left it, and guards come to look.', price: 30, grade: 2 },
  smoke: { name: 'Smoke Ball', text: 'Use it, and every room is dark for four turns. Run first, and it ends the chase.', price: 60, grade: 2 },
  lantern: { name: 'Dark Lantern', text: 'Finds loot in the dark, and shows you to anybody who is there. It never wears out.', price: 45, grade: 3 },
  lockpicks: { name: 'Lockpicks', text: 'They open one locked door to the prize, however it is kept, and then they are bent.', price: 110, grade: 3 },
};
