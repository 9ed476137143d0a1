import './designer.css';
import { type ReactElement, useState } from 'react';
import { History } from '../../../../../core/history';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useModesTheme } from '../../../../../platform/soundscape';
import { useRouter } from '../../../../../ui/router';
import type { Puzzling } from '../../../common/mode';
import type { Board } from '../../../common/rules/board-parts';
import { latest } from '../documents';
import { openShelved } from '../hosting';
import type { Paint } from '../rules/painting';
import type { Shelved } from '../schema';
import { DesignScreen } from './design-screen';
import { ShelfScreen } from './shelf-screen';
import { ShelvedBoard } from './shelved-board';

type Route =
  | { name: 'shelf'; from?: Shelved }
  | { name: 'design'; entry: Shelved }
  | { name: 'play'; entry: Shelved; host: TurnHost<Puzzling>; isATry: boolean };

/** The shelf, the easel, and the shelf's boards in play. */
export default function Designer({ leave }: { leave(): void }): ReactElement {
  const { go, show } = useRouter<Route>(() => ({ name: 'shelf' }));
  useModesTheme('study');
  // These outlast a try of the board.
  const [history, setHistory] = useState<History<Board> | null>(null);
  const [paint, setPaint] = useState<Paint>({ brush: 'balloon', colour: 'R' });

  const design = (entry: Shelved): void => {
    setHistory(History.of(entry.board));
    go({ name: 'design', entry });
  };
  const play = (entry: Shelved, isATry: boolean): void =>
    go({ name: 'play', entry: latest(entry), host: openShelved(latest(entry)), isATry });

  return show({
    shelf: ({ from }) => (
      <ShelfScreen from={from} onDesign={design} onPlay={(entry) => play(entry, false)} leave={leave} />
    ),
    design: ({ entry }) =>
      history && (
        <DesignScreen
          opened={entry}
          history={history}
          onHistory={setHistory}
          paint={paint}
          onPaint={setPaint}
          onTry={() => play(entry, true)}
          leave={() => go({ name: 'shelf', from: entry })}
        />
      ),
    play: ({ entry, host, isATry }) => (
      <ShelvedBoard
        entry={entry}
        host={host}
        back={
          isATry
            ? { label: 'Back to the easel', go: () => go({ name: 'design', entry }) }
            : { label: 'Back to the shelf', go: () => go({ name: 'shelf', from: entry }) }
        }
      />
    ),
  });
}
