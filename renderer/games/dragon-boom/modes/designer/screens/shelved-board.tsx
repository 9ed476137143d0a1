import type { ReactElement } from 'react';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { Button } from '../../../../../ui/components/button';
import type { Puzzling } from '../../../common/mode';
import { PuzzleScreen } from '../../../common/screens/puzzle-screen';
import type { Shelved } from '../schema';
import { tipFor, titleOf } from '../text';

interface ShelvedBoardProps {
  entry: Shelved;
  host: TurnHost<Puzzling>;
  back: { label: string; go(): void };
}

export function ShelvedBoard({ entry, host, back }: ShelvedBoardProps): ReactElement {
  return (
    <PuzzleScreen
      host={host}
      heading={
        <h1 className="boom-board-title" dir="auto">
          {titleOf(entry)}
        </h1>
      }
      back={back}
      topic="shelved-board"
      tip={tipFor(entry)}
      par={entry.par}
      onward={
        <Button look="primary" first onClick={back.go}>
          Continue
        </Button>
      }
    />
  );
}
