import './road.css';
import { type ReactElement, useState } from 'react';
import hourglass from '~icons/game-icons/sands-of-time';
import { at } from '../../../../../core/lists';
import { useObserved } from '../../../../../platform/observable';
import { useGarbageCollection } from '../../../../../platform/tidying';
import { Button } from '../../../../../ui/components/button';
import { Cover } from '../../../../../ui/components/cover';
import { Screen } from '../../../../../ui/components/screen';
import { classes } from '../../../../../ui/format';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { Balloon, PiecePicture } from '../../../common/screens/pieces';
import { SCENERY, Sky } from '../../../common/screens/scenery';
import type { Navigation } from '../../../common/steps';
import { storedProgress } from '../../../documents';
import { CHAPTERS, type Chapter } from '../content/chapters';
import { answersAmong, type MapBoard, RIDDLES, riddlesOf } from '../rules/riddles';
import { boardsOf, hasClearedAll, isOpen, nextBoard, ROAD, starsOn } from '../rules/road';
import type { RoadProgress } from '../schema';
import { ALL_LIT } from '../text';
import { RiddleStop, SidePaths, Stop } from './stops';

interface RoadMapProps extends Navigation {
  from?: MapBoard;
  goHome(): void;
  playTimed(): void;
}

/** It opens at the board that the player has just left, or else at the next to clear. */
export function RoadMap({ from, go, goHome, playTimed }: RoadMapProps): ReactElement {
  useGarbageCollection();
  const { road } = useObserved(storedProgress);
  const next = nextBoard(road);
  const first = from ?? next ?? at(ROAD, ROAD.length - 1);
  const [chapter, setChapter] = useState(first.chapter);
  useHelpTopic('road');

  return (
    <>
      <Sky place={chapter.place} />
      <Screen className="boom-road" back={{ label: 'Back to the hall', go: goHome }}>
        <header>
          <h1 className="title">{chapter.title}</h1>
          <p>
            {next ? 'The Lantern Road' : ALL_LIT}
            <br />
            {starsOn(road, ROAD)} of {3 * ROAD.length} stars · {answersAmong(road, RIDDLES)} of {RIDDLES.length} riddles
          </p>
          <Button look="bare" className="card panel" icon={hourglass} onClick={playTimed}>
            <b>Against the clock</b> <small>The original game, and a designer</small>
          </Button>
        </header>
        <div className="boom-map">
          <Cover art={SCENERY[chapter.place].map} />
          <SidePaths road={road} riddles={riddlesOf(chapter)} />
          {boardsOf(chapter).map((board) => (
            <Stop key={board.number} road={road} board={board} first={board === first} go={go} />
          ))}
          {riddlesOf(chapter).map((riddle) => (
            <RiddleStop key={riddle.number} road={road} board={riddle} first={riddle === first} go={go} />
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
    <Button
      look="bare"
      className={classes('card panel', hasClearedAll(road, boards) && 'lit')}
      aria-current={isShown}
      onClick={() => onShow(chapter)}
    >
      {chapter.piece ? <PiecePicture piece={chapter.piece} /> : <Balloon colour="R" />}
      <b>{chapter.title}</b>
      <small>{isReached ? `${starsOn(road, boards)} of ${3 * boards.length} stars` : 'Further on'}</small>
    </Button>
  );
}
