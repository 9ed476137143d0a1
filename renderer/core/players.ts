import * as z from 'zod/mini';
import { nameFault, visiblePartOf } from './entry';
import { range } from './lists';
import { text, whole } from './schemas';

export const PORTRAITS = [
  'dragon',
  'owl',
  'fox',
  'wolf',
  'cat',
  'frog',
  'bear',
  'unicorn',
  'wizard',
  'knight',
] as const;
export type Portrait = (typeof PORTRAITS)[number];

export const playerId = whole(1);
export const profileSchema = z.object({ name: text(2000), portrait: z.enum(PORTRAITS) });
const player = z.extend(profileSchema, { id: playerId });

export const rosterSchema = z
  .object({
    players: z.array(player),
    playing: playerId,
    /** Their files stay until the next launch, so that a removal can be undone. */
    removed: z.array(player),
  })
  .check(z.refine(({ players, playing }) => players.some(({ id }) => id === playing)));

export const rosterChangeSchema = z.union([
  z.object({ type: z.literal('add'), profile: profileSchema }),
  z.object({ type: z.literal('edit'), id: playerId, profile: profileSchema }),
  z.object({ type: z.enum(['switch', 'remove', 'restore']), id: playerId }),
]);

export type Profile = z.infer<typeof profileSchema>;
export type Player = z.infer<typeof player>;
export type Roster = z.infer<typeof rosterSchema>;
export type RosterChange = z.infer<typeof rosterChangeSchema>;

export const FIRST_PLAYER = 1;

/** For someone who has yet to choose a name and a portrait. */
export function unnamedPlayer(id: number): Player {
  return { id, name: `Player ${id}`, portrait: PORTRAITS[(id - 1) % PORTRAITS.length] ?? 'dragon' };
}

export const LONE_PLAYER: Roster = { players: [unnamedPlayer(FIRST_PLAYER)], playing: FIRST_PLAYER, removed: [] };

export const everyoneIn = ({ players, removed }: Roster): Player[] => [...players, ...removed];
export const nextIdIn = (roster: Roster): number => 1 + Math.max(...everyoneIn(roster).map(({ id }) => id));
export const inJoiningOrder = (players: Player[]): Player[] => players.toSorted((a, b) => a.id - b.id);

/** Why the player with this ID cannot have a name, if they cannot. */
export function playerNameFault(roster: Roster, id: number, name: string): string | null {
  const plain = (typed: string): string => visiblePartOf(typed).normalize('NFKC').toLowerCase();
  if (plain(name) === '') return nameFault(name) ?? 'A player needs a name.';
  const namesake = everyoneIn(roster).find((other) => other.id !== id && plain(other.name) === plain(name));
  if (!namesake) return nameFault(name);
  return roster.removed.includes(namesake)
    ? 'A removed player has that name, and can still be brought back. Choose another.'
    : 'Another player has that name. Choose another.';
}

/** The name that a newcomer wants, with a number after it if it is taken. */
export function freeNameFor(roster: Roster, wanted: string): string {
  const id = nextIdIn(roster);
  const numbered = (name: string): string[] => range(id + 1).map((place) => `${name.trim()} (${place + 2})`);
  const shortened = [...new Intl.Segmenter().segment(wanted)].slice(0, 18).map(({ segment }) => segment);
  const own = nameFault(wanted) ? [] : [wanted, ...numbered(wanted), ...numbered(shortened.join(''))];
  const { name } = unnamedPlayer(id);
  return [...own, name, ...numbered(name)].find((each) => !playerNameFault(roster, id, each)) ?? name;
}

/** A change that cannot be made leaves the very same roster. */
export function changedRoster(roster: Roster, change: RosterChange): Roster {
  const { players, playing, removed } = roster;
  const id = change.type === 'add' ? nextIdIn(roster) : change.id;
  const [named, others] = [players.filter((each) => each.id === id), players.filter((each) => each.id !== id)];
  switch (change.type) {
    case 'add':
    case 'edit': {
      const { name, portrait } = change.profile;
      if (playerNameFault(roster, id, name) || (change.type === 'edit' && named.length === 0)) return roster;
      return { ...roster, players: inJoiningOrder([...others, { id, name: name.trim(), portrait }]) };
    }
    case 'switch':
      return named.length > 0 ? { ...roster, playing: id } : roster;
    case 'remove':
      if (named.length === 0 || !others[0]) return roster;
      return { players: others, playing: playing === id ? others[0].id : playing, removed: [...removed, ...named] };
    case 'restore':
      return {
        playing,
        players: inJoiningOrder([...players, ...removed.filter((each) => each.id === id)]),
        removed: removed.filter((each) => each.id !== id),
      };
  }
}
