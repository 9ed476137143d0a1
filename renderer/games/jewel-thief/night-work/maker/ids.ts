import type { ToolId } from '../content/tools';
/** The IDs that every job gives its things. */
export const IDS = {
  prize: 'PRIZE',
  key: 'KEY',
  disguise: 'COAT',
  penny: 'PENNY',
  loot: (place: number) => `LOOT${place + 1}`,
};

export const FLAGS = {
  disguise: 'let in',
  darkness: 'blackout',
  timed: 'clock running',
  wedged: 'wedged',
  picked: 'picked',
};

export const itemIdOf = (tool: ToolId): string => tool.toUpperCase();
