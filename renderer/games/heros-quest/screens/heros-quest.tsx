import './quest.css';
import { type ReactElement, useState } from 'react';
import glade from '../../../../assets/art/heros-quest/glade.svg';
import { useStored } from '../../../platform/documents';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { storedQuest } from '../documents';
import type { QuestDocument, Setup } from '../rules/stored';
import { MatchScreen } from './match-screen';
import { SetupScreen } from './setup-screen';

export default function HerosQuest({ goHome }: GameProps): ReactElement {
  const { match: unfinished } = useStored(storedQuest);
  const [shown, setShown] = useState<{ key: number; match: QuestDocument['match'] }>({ key: 0, match: unfinished });
  const show = (match: QuestDocument['match']): void => setShown({ key: shown.key + 1, match });
  const begin = (setup: Setup): void => {
    const match = { setup, moves: [] };
    void storedQuest.change({ match });
    show(match);
  };

  return (
    <div className="quest">
      <Backdrop art={glade} />
      {shown.match ? (
        <MatchScreen key={shown.key} start={shown.match} begin={begin} leave={() => show(null)} />
      ) : (
        <SetupScreen goHome={goHome} begin={begin} resume={unfinished && (() => show(unfinished))} />
      )}
    </div>
  );
}
