import { type ReactElement, useState } from 'react';
import { at } from '../../core/lists';
import type { Trophy } from '../../core/trophies';
import { TROPHIES_OF_DAYS } from '../../core/trophies';
import { hoard } from '../../platform/hoard';
import { useObserved } from '../../platform/observable';
import { Button } from '../../ui/components/button';
import { Scroller } from '../../ui/components/scroller';
import { Treasure } from '../../ui/components/treasure';
import { classes, dateText } from '../../ui/format';
import type { GamesLedger } from '../ledgers';

/** In rem. A game's treasures shrink to fit one shelf, as far as they can still be made out. */
const sizeAmong = ({ length }: Trophy[]): number => Math.max(2.6, Math.min(3.7, 39 / length));

/** Every treasure, a shelf for each game. Those that are still to be earned are shadows. */
export function TrophyCase({ ledgers }: { ledgers: GamesLedger[] }): ReactElement {
  const { treasures } = useObserved(hoard);
  const earnedOn = (trophy: Trophy): number | undefined => treasures.find(({ id }) => id === trophy.id)?.day;
  const shelves = ledgers.map(({ game, trophies }, place) => ({
    title: place === ledgers.length - 1 ? `${game.title}, and the calendar` : game.title,
    trophies: place === ledgers.length - 1 ? [...trophies, ...TROPHIES_OF_DAYS.all] : trophies,
  }));
  const all = shelves.flatMap(({ trophies }) => trophies);
  const earnedAmong = (trophies: Trophy[]): number => trophies.filter((each) => earnedOn(each) !== undefined).length;
  const owned = earnedAmong(all);
  const [shown, show] = useState(all.find(({ id }) => id === treasures.at(-1)?.id) ?? at(all, 0));
  const day = earnedOn(shown);

  return (
    <div className="trophy-case panel">
      <Scroller label="Treasures">
        {shelves.map(({ title, trophies }) => (
          <section key={title} aria-label={title}>
            <h2>
              {title} <small>{`${earnedAmong(trophies)} of ${trophies.length}`}</small>
            </h2>
            <div
              className="shelf"
              style={{ gridTemplateColumns: `repeat(auto-fit, minmax(${sizeAmong(trophies)}rem, 1fr))` }}
            >
              {trophies.map((trophy) => (
                <Button
                  key={trophy.id}
                  look="bare"
                  className={classes(earnedOn(trophy) === undefined && 'unmet')}
                  aria-label={`${trophy.title}${earnedOn(trophy) === undefined ? '' : ', earned'}`}
                  aria-current={trophy === shown}
                  onFocus={() => show(trophy)}
                  onPointerMove={() => show(trophy)}
                >
                  <Treasure id={trophy.id} rem={sizeAmong(trophies)} />
                </Button>
              ))}
            </div>
          </section>
        ))}
      </Scroller>
      <aside className={classes(day === undefined && 'unmet')} aria-live="polite">
        <Treasure key={shown.id} id={shown.id} rem={9} />
        <h3>{shown.title}</h3>
        <p>{shown.task}</p>
        <small>{day === undefined ? `Earns: ${shown.treasure}` : `${shown.treasure}, ${dateText(day, 'full')}`}</small>
        <footer>
          <b>{`${owned} of ${all.length} treasures`}</b>
          <progress max={all.length} value={owned} aria-hidden />
        </footer>
      </aside>
    </div>
  );
}
