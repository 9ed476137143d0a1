import './calendar.css';
import { type ReactElement, use, useState } from 'react';
import quill from '~icons/game-icons/quill-ink';
import observatory from '../../../assets/art/hall/observatory.svg';
import type { Day } from '../../core/days';
import { streakOn } from '../../core/streaks';
import { counted } from '../../core/words';
import { ask } from '../../platform/bridge';
import { dayOf } from '../../platform/dates';
import { useGarbageCollection } from '../../platform/tidying';
import { mention } from '../../platform/toasts';
import { Button } from '../../ui/components/button';
import { Backdrop, Screen } from '../../ui/components/screen';
import type { Daily } from '../../ui/daily';
import { classes, dateText } from '../../ui/format';
import type { Game } from '../../ui/game';
import { useNow } from '../../ui/now';
import { dailiesIn, ledgers } from '../ledgers';
import { HALL, type Place } from '../places';
import { Month } from './month';

async function copyResult({ title }: Daily, day: Day, result: string): Promise<void> {
  const line = `Dragon Arcade · ${title}, ${dateText(day, 'full')} · ${result}`;
  await ask('copyText', line);
  mention(`Copied: ${line}`);
}

interface CardProps {
  game: Game;
  daily: Daily;
  day: Day;
  today: Day;
  first: boolean;
  play(): void;
}

function Card({ game, daily, day, today, first, play }: CardProps): ReactElement {
  const { title } = daily;
  const result = daily.resultOn(day);
  const streak = streakOn(today, daily.history.value.wonOnTime);
  const verb = daily.isUnderWayOn(day) ? 'Continue' : result ? 'Try again' : 'Play';
  return (
    <li className={classes('panel', result?.isWon && 'won')}>
      <img src={daily.pictureOn(day)} alt="" />
      <div>
        <small>{game.title}</small>
        <h3>
          <i className={classes('gem', result?.isWon && 'lit', daily.isUnderWayOn(day) && 'begun')} />
          {title} {streak > 0 && <small className="streak">{`Streak: ${counted(streak, 'day')}`}</small>}
        </h3>
        <p>{daily.briefOn(day)}</p>
        {result && <b>{result.text}</b>}
      </div>
      <div className="stack">
        <Button
          look={result?.isWon ? 'plain' : 'primary'}
          first={first}
          aria-label={`${verb}: ${title}`}
          onClick={play}
        >
          {verb}
        </Button>
        {result && (
          <Button
            look="small"
            icon={quill}
            aria-label={`Copy result: ${title}`}
            onClick={() => void copyResult(daily, day, result.text)}
          >
            Copy result
          </Button>
        )}
      </div>
    </li>
  );
}

interface CalendarProps {
  /** Today, unless another is given. */
  firstDay: Day | undefined;
  cameFrom: Game | undefined;
  go(place: Place): void;
}

export default function Calendar({ firstDay, cameFrom, go }: CalendarProps): ReactElement {
  useGarbageCollection();
  const dailies = dailiesIn(use(ledgers));
  const today = dayOf(useNow(true));
  const [chosen, choose] = useState(firstDay);
  const day = Math.min(chosen ?? today, today);
  const focused = cameFrom ?? dailies[0]?.game;
  return (
    <>
      <Backdrop art={observatory} />
      <Screen back={{ label: 'Back to the hall', go: () => go(HALL) }}>
        <h1 className="plaque">Daily challenges</h1>
        <div className="calendar">
          <Month dailies={dailies} chosen={day} today={today} choose={choose} />
          <section aria-label="Challenges">
            <h2>{day === today ? `Today, ${dateText(day)}` : dateText(day)}</h2>
            <ul className="stack">
              {dailies.map(({ game, ...daily }) => (
                <Card
                  key={game.id}
                  game={game}
                  daily={daily}
                  day={day}
                  today={today}
                  first={game === focused}
                  play={() => go({ name: 'game', game, day })}
                />
              ))}
            </ul>
          </section>
        </div>
      </Screen>
    </>
  );
}
