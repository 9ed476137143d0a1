import { type ReactElement, use } from 'react';
import type { Game } from '../../ui/game';
import type { DailyProps } from '../../ui/ledger';
import { dailiesIn, ledgers } from '../ledgers';

/** One game's challenge of one day. */
export default function Challenge({ game, day, leave }: DailyProps & { game: Game }): ReactElement | undefined {
  const daily = dailiesIn(use(ledgers)).find((each) => each.game === game);
  return daily && <daily.Screen day={day} leave={leave} />;
}
