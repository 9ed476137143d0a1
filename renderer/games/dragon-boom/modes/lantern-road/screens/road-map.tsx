import './road.css';
import { type ReactElement, useState } from 'react';
import padlock from '~icons/game-icons/padlock';
import { at } from '../../../../../core/lists';
import { counted } from '../../../../../core/words';
import { useObserved } from '../../../../../platform/observable';
import { Button } from '../../../../../ui/components/button';
import { Icon } from '../../../../../ui/components/icon';
import { Screen } from '../../../../../ui/components/screen';
import { Stars } from '../../../../../ui/components/tally';
import { classes } from '../../../../../ui/format';
import { Balloon, PiecePicture } from '../../../common/screens/pieces';
import { SCENERY, Sky } from '../../../common/screens/scenery';
import type { Navigation } from '../../../common/steps';
import { storedProgress } from '../../../documents';
import { CHAPTERS, type Chapter } from '../content/chapters';
import { MAP, STOPS } from '../content/road-stops';
import { boardsOf, hasCleared, isOpen, nextBoard, ROAD, type RoadBoard, starsOn } from '../rules/road';
import type { RoadProgress } from '../schema';
import { LOCKED } from '../text';

/** It opens at the board that the player has just left, or else at the next to clear. */
export function RoadMap({ from, go }: Navigation & { from?: RoadBoard }): ReactElement {
  const { road } = useObserved(storedProgress);
  const next = nextBoard(road);
  const first = from ?? next ?? at(ROAD, ROAD.length - 1);
  const [chapter, setChapter] = useState(first.chapter);

  return (
    <>
      <Sky place={chapter.place} />
      <Screen className="boom-road" back={{ label: 'Main menu', go: () => go({ type: 'back' }) }}>
        <header>
          <h1 className="title">{chapter.title}</h1>
          <p className="panel">
            {next ? 'The Lantern Road' : 'Every lantern is lit!'} · {starsOn(road, ROAD)} of {3 * ROAD.length} stars
          </p>
        </header>
        <div className="boom-map" style={{ backgroundImage: `url("${SCENERY[chapter.place].map}")` }}>
          {boardsOf(chapter).map((board) => (
            <Stop key={board.number} road={road} board={board} first={board === first} go={go} />
          ))}
        </div>
        <nav aria-label="Chapters">
          {CHAPTERS.map((each) => (
            <ChapterButton key={each.place} road={road} chapter={each} isShown={each === chapter} onShow={setChapter} />
          ))}
        </nav>
      </Screen>
    </>
  );
}

interface StopProps extends Navigation {
  road: RoadProgress;
  board: RoadBoard;
  first: boolean;
}

function Stop({ road, board, first, go }: StopProps): ReactElement {
  const [x = 0, y = 0] = at(STOPS[board.chapter.place].split(' '), board.stop).split(',').map(Number);
  const [isLit, stars] = [hasCleared(road, board), starsOn(road, [board])];
  const isLocked = !isOpen(road, board);
  const isBegun = Boolean(road.attempts[board.number]?.shots.length);
  const standing = isLocked ? 'locked' : isLit ? counted(stars, 'star') : isBegun ? 'begun' : 'new';
  return (
    <Button
      look="bare"
      className={classes('boom-stop', isLit ? 'lit' : !isLocked && 'waiting')}
      style={{ left: `${(100 * x) / MAP.width}%`, top: `${(100 * y) / MAP.height}%` }}
      aria-label={`Board ${board.number}, ${standing}`}
      data-tip={isLocked ? LOCKED : undefined}
      aria-disabled={isLocked}
      first={first}
      onClick={() => isLocked || go({ type: 'road-board', number: board.number })}
    >
      <b>{board.number}</b>
      {isLit && <Stars earned={stars} />}
      {isLocked && <Icon svg={padlock} />}
    </Button>
  );
}

interface ChapterButtonProps {
  road: RoadProgress;
  chapter: Chapter;
  isShown: boolean;
  onShow(chapter: Chapter): void;
}

function ChapterButton({ road, chapter, isShown, onShow }: ChapterButtonProps): ReactElement {
  const boards = boardsOf(chapter);
  const isReached = boards.some((board) => isOpen(road, board));
  return (
    <Button look="bare" className="card panel" aria-current={isShown} onClick={() => onShow(chapter)}>
      {chapter.piece ? <PiecePicture piece={chapter.piece} /> : <Balloon colour="R" />}
      <b>{chapter.title}</b>
      <small>{isReached ? `${starsOn(road, boards)} of ${3 * boards.length} stars` : 'Further on'}</small>
    </Button>
  );
}
