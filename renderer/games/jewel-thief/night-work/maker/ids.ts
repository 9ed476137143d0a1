import type { Barrier } from '../content/grades';
import type { ToolId } from '../content/tools';
/** The IDs that every job gives its things. */
export const IDS = {
  prize: 'PRIZE',
  key: 'KEY',
  disguise: 'COAT',
  penny: 'PENNY',
  lever: (barrier: Barrier) => barrier.toUpperCase(),
  loot: (place: number) => `LOOT${place + 1}`,
};

export const FLAGS = {
  disguise: 'let in',
  darkness: 'blackout',
  timed: 'clock running',
  wedged: 'wedged',
  picked: 'picked',
  daylight: 'daylight',
  tunnel: 'tunnel',
  scenes: ['scene 1', 'scene 2'] as const,
  mouse: (room: string): string => `mouse in ${room}`,
  smoke: 'smoky',
};

export const itemIdOf = (tool: ToolId): string => tool.toUpperCase();
