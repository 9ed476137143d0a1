import type { ReactElement } from 'react';
import type { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { useSoundscape } from '../../../platform/soundscape';
import { Button } from '../../../ui/components/button';
import { Stars } from '../../../ui/components/tally';
import { storedProgress } from '../documents';
import { hasCleared, nextBoard, type RoadBoard, starsOn } from '../rules/road';
import type { PracticeSession } from '../session/practice';
import type { Navigation } from './menus';
import { UntimedBoard } from './untimed-board';

interface RoadBoardProps extends Navigation {
  host: Host<PracticeSession>;
  board: RoadBoard;
}

export function RoadBoardScreen({ host, board, go }: RoadBoardProps): ReactElement {
  const { road } = useObserved(storedProgress);
  const { chapter, number, par, stop } = board;
  useSoundscape({ ambience: chapter.ambience });
  const next = nextBoard(road);
  // A new chapter is first seen on its map.
  const onward =
    next?.chapter === chapter ? (
      <Button look="primary" first onClick={() => go({ type: 'road-board', board: next })}>
        Next board
      </Button>
    ) : (
      <Button look="primary" first onClick={() => go({ type: 'road' })}>
        {next ? 'Walk on' : 'To the map'}
      </Button>
    );

  return (
    <UntimedBoard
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
      tip={chapter.tips[stop] ?? `Clear it in ${par} shots for three stars.`}
      par={par}
      onward={onward}
    />
  );
}
