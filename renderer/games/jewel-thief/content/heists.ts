/** The worlds that come with the game. Each is in the folder of its ID, under data/, and its saves are kept by that ID. */
export const HEISTS = [
  { id: 'heist', name: 'The Ruby of Tarry House' },
  { id: 'second-heist', name: 'The Blue Peter' },
] as const;

export type HeistId = (typeof HEISTS)[number]['id'];

export const isAHeist = (id: string): id is HeistId => HEISTS.some((heist) => heist.id === id);
