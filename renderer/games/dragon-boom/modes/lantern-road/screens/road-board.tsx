import { type ReactElement, useState } from 'react';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { useSoundscape } from '../../../../../platform/soundscape';
import { Button } from '../../../../../ui/components/button';
import { Stars } from '../../../../../ui/components/tally';
import type { Puzzling } from '../../../common/mode';
import { PuzzleScreen } from '../../../common/screens/puzzle-screen';
import type { Navigation, Step } from '../../../common/steps';
import { storedProgress } from '../../../documents';
import { hasAnswered, isRiddle, type MapBoard, type Riddle, riddleBeside } from '../rules/riddles';
import { boardsOf, hasCleared, hasClearedAll, nextBoard, type RoadBoard, starsOn } from '../rules/road';
import { ideaOf, RIDDLE_TIP, tipFor } from '../text';

interface BoardProps<Board> extends Navigation {
  host: TurnHost<Puzzling>;
  board: Board;
}

export function RoadBoardScreen({ board, ...rest }: BoardProps<MapBoard>): ReactElement {
  useSoundscape({ music: isRiddle(board) ? 'study' : undefined, ambience: board.chapter.ambience });
  return isRiddle(board) ? <OnASidePath board={board} {...rest} /> : <OnTheRoad board={board} {...rest} />;
}

function OnTheRoad({ host, board, go }: BoardProps<RoadBoard>): ReactElement {
  const { road } = useObserved(storedProgress);
  const { chapter, number, par } = board;
  const isChapterLit = hasClearedAll(road, boardsOf(chapter));
  const [wasChapterLit] = useState(isChapterLit);
  // Whichever way the player leaves, a chapter that has just been finished gets its moment.
  const finale: Step | null = isChapterLit && !wasChapterLit ? { type: 'chapter-lit', number } : null;
  const [next, riddle] = [nextBoard(road), riddleBeside(road, board)];

  const wayOn = (): [label: string, step: Step] => {
    if (finale) return [next ? 'Chapter complete!' : 'Road complete!', finale];
    if (next?.chapter === chapter) return ['Next board', { type: 'road-board', number: next.number }];
    // A new chapter is first seen on its map.
    return [next ? 'Walk on' : 'To the map', { type: 'road' }];
  };
  const [label, step] = wayOn();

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
      back={{ label: 'Back to the map', go: () => go(finale ?? { type: 'back' }) }}
      topic="road"
      tip={tipFor(board)}
      par={par}
      onward={
        <>
          <Button look="primary" first onClick={() => go(step)}>
            {label}
          </Button>
          {riddle && !finale && (
            <Button look="small" onClick={() => go({ type: 'road-board', number: riddle.number })}>
              Take the side path to a riddle
            </Button>
          )}
        </>
      }
    />
  );
}

function OnASidePath({ host, board, go }: BoardProps<Riddle>): ReactElement {
  const { road } = useObserved(storedProgress);
  const leave = (): void => go({ type: 'back' });
  return (
    <PuzzleScreen
      host={host}
      heading={
        <>
          <h1 className="boom-board-title">{board.title}</h1>
          <p>{hasAnswered(road, board) ? 'A riddle, answered' : 'A dragon’s riddle'}</p>
        </>
      }
      back={{ label: 'Back to the map', go: leave }}
      topic="riddle"
      tip={RIDDLE_TIP}
      idea={ideaOf(board)}
      par={board.par}
      onward={
        <Button look="primary" first onClick={leave}>
          To the map
        </Button>
      }
    />
  );
}
