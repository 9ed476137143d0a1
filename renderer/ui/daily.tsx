import { type ComponentType, lazy, type ReactElement, useState } from 'react';
import type { DayHistory, DayResult } from '../core/day-log';
import type { Day } from '../core/days';
import type { ModeTypes } from '../core/mode';
import type { StoredDays } from '../platform/days';
import { HostedMode, type TurnHost, type TurnHosting } from '../platform/hosted-mode';
import type { Observed } from '../platform/observable';

/** A challenge of the day, as the calendar knows it. */
export interface Daily {
  title: string;
  pictureOn(day: Day): string;
  /** What it asks that day. */
  briefOn(day: Day): string;
  /** The best so far, in words that give nothing away. */
  resultOn(day: Day): { isWon: boolean; text: string } | undefined;
  history: Observed<DayHistory<unknown>>;
  isUnderWayOn(day: Day): boolean;
  /** Takes up that day's attempt, or begins one, and returns the way to draw it. */
  open(day: Day): (ways: { leave(): void; again(): void }) => ReactElement;
}

export interface DailyScreenProps<T extends ModeTypes> {
  host: TurnHost<T>;
  day: Day;
  leave(): void;
  /** Begins another try. */
  again(): void;
  /** Ends this try where it stands, and leaves. */
  giveUp(): void;
}

interface Challenge<T extends ModeTypes, Result> extends Pick<Daily, 'title' | 'pictureOn' | 'briefOn'> {
  hosting: Omit<TurnHosting<T>, 'slot'>;
  days: StoredDays<T['snapshot'], Result>;
  setupOn(day: Day): T['setup'];
  /** Null for an end that does not count as a try. */
  resultOf(end: T['state'], day: Day): Result | null;
  /** Enters a try in the game's own records, besides the calendar's. */
  record?(end: T['state'], day: Day): Promise<void>;
  resultText(result: DayResult<Result>): string;
  loadScreen(): Promise<ComponentType<DailyScreenProps<T>>>;
}

/** Makes a turn-based mode a daily challenge. Each day is kept apart from the others, and from the player's own game. */
export function dailyChallenge<T extends ModeTypes, Result>(challenge: Challenge<T, Result>): Daily {
  const { title, pictureOn, briefOn, hosting, days, setupOn, resultOf, resultText, loadScreen } = challenge;
  const Playing = lazy(async () => ({ default: await loadScreen() }));
  const hostedOn = (day: Day): HostedMode<T> => {
    let recorded: string | undefined;
    return new HostedMode({
      ...hosting,
      slot: days.attemptOn(day),
      async record(end) {
        const result = resultOf(end, day);
        // A last move that is taken back and made again is no new try.
        if (result === null || JSON.stringify(result) === recorded) return;
        recorded = JSON.stringify(result);
        await Promise.all([days.record(day, result), challenge.record?.(end, day)]);
      },
    });
  };
  return {
    title,
    pictureOn,
    briefOn,
    resultOn(day) {
      const result = days.value.results[day];
      return result && { isWon: days.value.won.includes(day), text: resultText(result) };
    },
    history: days,
    isUnderWayOn: (day) => hostedOn(day).standing !== null,
    open(day) {
      days.noteOpening(day);
      const hosted = hostedOn(day);
      const host = hosted.open(setupOn(day));
      return (ways) => {
        const giveUp = (): void => {
          hosted.giveUp();
          ways.leave();
        };
        return <Playing key={host.key} host={host} day={day} giveUp={giveUp} {...ways} />;
      };
    },
  };
}

export function DailyScreen({ daily, day, leave }: { daily: Daily; day: Day; leave(): void }): ReactElement {
  const [draw, setDraw] = useState(() => daily.open(day));
  return draw({ leave, again: () => setDraw(() => daily.open(day)) });
}
