/** A way from the hall into a game. Only the game knows where an ID leads. */
export interface Entrance {
  id: string;
  text: string;
}

/** The first is the door's own. The others hang on it. */
export type Entrances = [Entrance, ...Entrance[]];

/** Every game has this one. It opens on the best mode, and takes up nothing that is unfinished. */
export const FRONT = 'front';

export const continuing = (id: string, what: string): Entrance => ({ id, text: `Continue: ${what}` });

/** The door takes up the first unfinished game. With none, it leads to the front, and invites the player there. */
export function entrancesTo(unfinished: (Entrance | null)[], invitation: string): Entrances {
  const [first = { id: FRONT, text: invitation }, ...others] = unfinished.filter((each) => each !== null);
  return [first, ...others];
}
