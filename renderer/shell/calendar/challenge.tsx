import { type ReactElement, use } from 'react';
import type { Day } from '../../core/days';
import { DailyScreen } from '../../ui/daily';
import type { Game } from '../../ui/game';
import { dailiesIn, ledgers } from '../ledgers';

/** One game's challenge of one day. */
export default function Challenge({
  game,
  day,
  leave,
}: {
  game: Game;
  day: Day;
  leave(): void;
}): ReactElement | undefined {
  const daily = dailiesIn(use(ledgers)).find((each) => each.game === game);
  return daily && <DailyScreen daily={daily} day={day} leave={leave} />;
}
