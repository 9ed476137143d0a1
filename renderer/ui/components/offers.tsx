import './offers.css';
import type { ReactElement, ReactNode } from 'react';
import { useFocusFirst } from '../input/focus';
import { useShortcuts } from '../input/keys';
import { Button } from './button';

export interface Offer {
  title: string;
  picture: ReactNode;
  text: ReactNode;
  /** Marks a better or a riskier one. */
  badge?: string | undefined;
  /** What there is no room for on the card. */
  tip?: string;
  /** Shown, so that the player knows what it would have cost. */
  isOutOfReach?: boolean;
  /** Called when the pointer or the focus comes to it. */
  point?(): void;
  take(): void;
}

/** A choice of a few, by click or by number. Give each new choice a key, so that it takes the focus. */
export function Offers({ label, offers }: { label: string; offers: Offer[] }): ReactElement {
  useShortcuts(
    Object.fromEntries(offers.map(({ take, isOutOfReach }, place) => [place + 1, isOutOfReach ? undefined : take])),
  );
  const first = offers.findIndex(({ isOutOfReach }) => !isOutOfReach);
  return (
    <section ref={useFocusFirst()} className="offers" aria-label={label}>
      {offers.map(({ title, picture, text, badge, tip, isOutOfReach, point, take }, place) => (
        <Button
          key={title}
          look="bare"
          className="card panel"
          first={place === first}
          disabled={isOutOfReach}
          data-tip={tip}
          onFocus={point}
          onPointerEnter={point}
          onClick={take}
        >
          <span className="offer-picture" aria-hidden>
            {picture}
          </span>
          <span>
            <b className="offer-title">{title}</b> {badge && <b className="badge">{badge}</b>}{' '}
            <span className="offer-text">{text}</span>
          </span>
          <kbd aria-hidden>{place + 1}</kbd>
        </Button>
      ))}
    </section>
  );
}
