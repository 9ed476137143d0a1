import type { ReactElement } from 'react';
import { type Day, weekdayOf } from '../../core/days';
import { range } from '../../core/lists';
import { monthFrom } from '../../platform/dates';
import { Button, IconButton } from '../../ui/components/button';
import { GLYPHS } from '../../ui/components/icon';
import type { Daily } from '../../ui/daily';
import { classes, dateText } from '../../ui/format';
import { CALENDAR_KEY } from '../text';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

interface MonthProps {
  dailies: Daily[];
  chosen: Day;
  today: Day;
  choose(day: Day): void;
}

/** The chosen day's month, with a gem on each day for each challenge won, and half of one for each that is unfinished. */
export function Month({ dailies, chosen, today, choose }: MonthProps): ReactElement {
  const [first, next] = [monthFrom(chosen), monthFrom(chosen, 1)];
  return (
    <section className="month panel" aria-label="Days">
      <header data-use="repeats">
        <IconButton label="The month before" icon={GLYPHS.back} onClick={() => choose(first - 1)} />
        <h2>{dateText(chosen, 'month')}</h2>
        <IconButton
          label="The month after"
          icon={GLYPHS.forward}
          aria-disabled={next > today}
          onClick={() => choose(monthFrom(chosen, 2) - 1)}
        />
      </header>
      <div>
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden>
            {name}
          </small>
        ))}
        {range(next - first).map((place) => {
          const day = first + place;
          const wins = dailies.map((daily) => daily.resultOn(day)?.isWon ?? false);
          const begun = dailies.map((daily) => daily.isUnderWayOn(day));
          const unfinished = begun.filter(Boolean).length;
          return (
            <Button
              key={day}
              look="bare"
              className={classes(day === today && 'today', wins.every(Boolean) && 'full')}
              style={{ gridColumn: weekdayOf(day) + 1 }}
              aria-label={`${dateText(day)}: ${wins.filter(Boolean).length} of ${wins.length} won${unfinished > 0 ? `, with ${unfinished} unfinished` : ''}`}
              aria-pressed={day === chosen}
              disabled={day > today}
              onClick={() => choose(day)}
            >
              {place + 1}
              <span>
                {dailies.map(({ title }, nth) => (
                  <i key={title} className={classes('gem', wins[nth] && 'lit', begun[nth] && 'begun')} />
                ))}
              </span>
            </Button>
          );
        })}
      </div>
      <footer>
        {CALENDAR_KEY.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </footer>
    </section>
  );
}
