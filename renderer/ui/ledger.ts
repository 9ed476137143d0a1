import type { ComponentType } from 'react';
import type { DayHistory } from '../core/day-log';
import type { Day } from '../core/days';
import type { Trophy } from '../core/trophies';
import type { Observed } from '../platform/observable';

export interface DailyProps {
  day: Day;
  leave(): void;
}

/** A game's challenge of the day. */
export interface Daily {
  title: string;
  pictureOn(day: Day): string;
  /** What it asks that day. */
  briefOn(day: Day): string;
  /** The best so far, in words that give nothing away. */
  resultOn(day: Day): { isWon: boolean; text: string } | undefined;
  history: Observed<DayHistory<unknown>>;
  isUnderWayOn(day: Day): boolean;
  Screen: ComponentType<DailyProps>;
}

/** A figure by which players are compared. The highest leads. */
export type Standing = [name: string, figure: number];

/** What a game brings to the hoard, the records and the calendar. */
export interface Ledger {
  trophies: Trophy[];
  /** With the daily challenge's history, all that proves a trophy. */
  records: Observed<unknown>;
  provedTrophies(): Trophy[];
  standingsOf(player: number): Promise<Standing[]>;
  daily?: Daily;
}
