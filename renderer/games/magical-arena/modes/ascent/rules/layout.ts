import { at } from '../../../../../core/lists';
import { type Exchange, goldFrom } from './exchange';
import { type Placing, TowerFight } from './tower-fight';

/** A hand as it is laid out: the dice in the strike and the guard of each exchange to come. Null is an empty place. */
export type Layout = (number | null)[];

export interface Preview {
  placing: Placing;
  exchange: Exchange;
  /** Who stands how, as it begins and as it ends. */
  before: TowerFight;
  after: TowerFight;
  /** What it adds to the purse, or takes from it. */
  gold: number;
  /** False while an earlier exchange is not laid out, since what that carries over is not yet known. */
  isSure: boolean;
}

export interface Outlook {
  /** For each exchange to come. Null where it lacks a die, or the fight is over by then. */
  previews: (Preview | null)[];
  /** The moves that can be committed: those of the exchanges up to the first that lacks a die. */
  placings: Placing[];
  after: TowerFight;
}

function placingIn({ snapshot }: TowerFight, layout: Layout, nth: number): Placing | null {
  const placeOf = (slot: number): number => snapshot.table.hand.findIndex(({ die }) => die === layout[slot]);
  const [strike, guard] = [placeOf(2 * nth), placeOf(2 * nth + 1)];
  return strike < 0 || guard < 0 ? null : { type: 'place', strike, guard };
}

/** The fight at its nth exchange, as if those before had changed nothing and left no die over. */
function skippedTo({ matchup, snapshot }: TowerFight, layout: Layout, nth: number): TowerFight {
  const { table, round } = snapshot;
  const hand = table.hand.filter(({ die }) => layout.indexOf(die) >= 2 * nth);
  const lastStrike = table.hand.find(({ die }) => die === layout[2 * nth - 2])?.face ?? 0;
  const rest = { ...table, hand, exchanges: table.exchanges.slice(nth) };
  return new TowerFight(matchup, { ...snapshot, round: round + nth, table: rest, lastStrike, edge: 0, brace: 0 });
}

export function previewOf(before: TowerFight, placing: Placing, purse: number): Preview {
  const [exchange, after] = [before.foresee(placing), before.afterPlacing(placing)];
  return { placing, exchange, before, after, gold: goldFrom(exchange, purse), isSure: true };
}

/** What a layout would lead to, by the very moves that committing it makes. */
export function outlookOf(fight: TowerFight, layout: Layout, gold = 0): Outlook {
  const outlook: Outlook = { previews: [], placings: [], after: fight };
  let purse = gold;
  for (const nth of fight.snapshot.table.exchanges.keys()) {
    const isSure = outlook.placings.length === nth;
    const before = isSure ? outlook.after : skippedTo(fight, layout, nth);
    const placing = outlook.after.winner ? null : placingIn(before, layout, nth);
    const preview = placing && { ...previewOf(before, placing, purse), isSure };
    outlook.previews.push(preview);
    if (!preview || !isSure) continue;
    outlook.placings.push(preview.placing);
    outlook.after = preview.after;
    purse += preview.gold;
  }
  return outlook;
}

/** Whatever was in that place goes to where the die came from. */
export function withDieAt(layout: Layout, slot: number, die: number | null): Layout {
  return layout.map((each, place) => (place === slot ? die : die !== null && each === die ? at(layout, slot) : each));
}
