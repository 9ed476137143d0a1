import './stars.css';
import type { ReactElement } from 'react';
import gem from '~icons/game-icons/cut-diamond';
import mask from '~icons/game-icons/domino-mask';
import watch from '~icons/game-icons/pocket-watch';
import star from '~icons/game-icons/round-star';
import { counted } from '../../../../core/words';
import { Icon } from '../../../../ui/components/icon';
import { classes } from '../../../../ui/format';
import type { Stars } from '../schema';
import { countOf } from '../stars';

export const STAR_ICONS: Record<keyof Stars, string> = { unseen: mask, loot: gem, par: watch };
export const STAR_ORDER = ['unseen', 'loot', 'par'] as const;

export function Star({ isEarned }: { isEarned: boolean }): ReactElement {
  return (
    <span className={classes('night-star', isEarned && 'earned')}>
      <Icon svg={star} />
    </span>
  );
}

export function StarRow({ stars }: { stars: Stars }): ReactElement {
  return (
    <span className="night-stars" role="img" aria-label={counted(countOf(stars), 'star')}>
      {STAR_ORDER.map((name) => (
        <Star key={name} isEarned={stars[name]} />
      ))}
    </span>
  );
}
