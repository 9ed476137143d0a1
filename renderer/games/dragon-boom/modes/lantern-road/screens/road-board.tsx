import type { ReactElement } from 'react';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { useSoundscape } from '../../../../../platform/soundscape';
import { Button } from '../../../../../ui/components/button';
import { Stars } from '../../../../../ui/components/tally';
import type { Puzzling } from '../../../common/mode';
import { PuzzleScreen } from '../../../common/screens/puzzle-screen';
import type { Navigation } from '../../../common/steps';
import { storedProgress } from '../../../documents';
import { hasCleared, nextBoard, type RoadBoard, starsOn } from '../rules/road';
import { tipFor } from '../text';

interface RoadBoardProps extends Navigation {
  host: TurnHost<Puzzling>;
  board: RoadBoard;
}

export function RoadBoardScreen({ host, board, go }: RoadBoardProps): ReactElement {
  const { road } = useObserved(storedProgress);
  const { chapter, number, par } = board;
  useSoundscape({ ambience: chapter.ambience });
  const next = nextBoard(road);
  // A new chapter is first seen on its map.
  const onward =
    next?.chapter === chapter ? (
      <Button look="primary" first onClick={() => go({ type: 'road-board', number: next.number })}>
        Next board
      </Button>
    ) : (
      <Button look="primary" first onClick={() => go({ type: 'road' })}>
        {next ? 'Walk on' : 'To the map'}
      </Button>
    );

  return (
    <PuzzleScreen
      host={host}
      heading={
        <>
          <h1>Board {number}</h1>
          <p>
            {chapter.title} {hasCleared(road, board) && <Stars earned={starsOn(road, [board])} />}
          </p>
        </>
      }
      back={{ label: 'Back to the map', go: () => go({ type: 'back' }) }}
      tip={tipFor(board)}
      par={par}
      onward={onward}
    />
  );
}
