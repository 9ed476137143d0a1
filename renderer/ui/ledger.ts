import type { Trophy } from '../core/trophies';
import type { Observed } from '../platform/observable';
import type { Daily } from './daily';

/** A figure by which players are compared. The highest leads. */
export type Standing = [name: string, figure: number];

/** What a game brings to the hoard, the records and the calendar. */
export interface Ledger {
  trophies: Trophy[];
  /** With the daily challenge's history, all that proves a trophy. */
  records: Observed<unknown>[];
  provedTrophies(): Trophy[];
  standingsOf(player: number): Promise<Standing[]>;
  daily?: Daily;
}
