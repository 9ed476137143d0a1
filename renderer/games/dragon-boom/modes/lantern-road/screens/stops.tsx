import type { CSSProperties, ReactElement } from 'react';
import padlock from '~icons/game-icons/padlock';
import { at } from '../../../../../core/lists';
import { counted } from '../../../../../core/words';
import { Button } from '../../../../../ui/components/button';
import { Icon } from '../../../../../ui/components/icon';
import { Stars } from '../../../../../ui/components/tally';
import { classes } from '../../../../../ui/format';
import type { Navigation } from '../../../common/steps';
import { MAP, STOPS } from '../content/road-stops';
import { hasAnswered, isRiddle, isRiddleOpen, type MapBoard, type Riddle } from '../rules/riddles';
import { hasCleared, isOpen, type RoadBoard, starsOn } from '../rules/road';
import type { RoadProgress } from '../schema';
import { LOCKED, lockOn } from '../text';

const spotOf = (board: MapBoard): string =>
  isRiddle(board) ? board.spot : at(STOPS[board.chapter.place].split(' '), board.stop);

function placeOf(board: MapBoard): CSSProperties {
  const [x = 0, y = 0] = spotOf(board).split(',').map(Number);
  return { left: `${(100 * x) / MAP.width}%`, top: `${(100 * y) / MAP.height}%` };
}

const shotsInto = ({ attempts }: RoadProgress, { number }: MapBoard): number => attempts[number]?.shots.length ?? 0;

interface StopProps<Board> extends Navigation {
  road: RoadProgress;
  board: Board;
  first: boolean;
}

export function Stop({ road, board, first, go }: StopProps<RoadBoard>): ReactElement {
  const [isLit, stars, shots] = [hasCleared(road, board), starsOn(road, [board]), shotsInto(road, board)];
  const isLocked = !isOpen(road, board);
  const isBegun = !isLit && shots > 0;
  const standing = isLocked ? 'locked' : isLit ? counted(stars, 'star') : isBegun ? 'begun' : 'new';
  return (
    <Button
      look="bare"
      className={classes('boom-stop', isLit ? 'lit' : !isLocked && 'waiting', isBegun && 'begun')}
      style={placeOf(board)}
      aria-label={`Board ${board.number}, ${standing}`}
      data-tip={isLocked ? LOCKED : undefined}
      aria-disabled={isLocked}
      first={first}
      onClick={() => isLocked || go({ type: 'road-board', number: board.number })}
    >
      <b>{board.number}</b>
      {isLit && <Stars earned={stars} />}
      {isBegun && <small>{counted(shots, 'shot')}</small>}
      {board.number === 1 && standing === 'new' && <small>Start here</small>}
      {isLocked && <Icon svg={padlock} />}
    </Button>
  );
}

export function RiddleStop({ road, board, first, go }: StopProps<Riddle>): ReactElement {
  const isLocked = !isRiddleOpen(road, board);
  const openly = hasAnswered(road, board) ? 'answered' : shotsInto(road, board) > 0 ? 'begun' : 'new';
  const standing = isLocked ? 'locked' : openly;
  return (
    <Button
      look="bare"
      className={`boom-riddle-stop ${standing}`}
      style={placeOf(board)}
      aria-label={`Riddle: ${board.title}, ${standing}`}
      data-tip={isLocked ? lockOn(board) : `${board.title}${standing === 'new' ? '' : ` (${standing})`}`}
      aria-disabled={isLocked}
      first={first}
      onClick={() => isLocked || go({ type: 'road-board', number: board.number })}
    >
      {isLocked ? <Icon svg={padlock} /> : <b>{standing === 'answered' ? '!' : '?'}</b>}
    </Button>
  );
}

export function SidePaths({ road, riddles }: { road: RoadProgress; riddles: Riddle[] }): ReactElement {
  return (
    <svg className="boom-side-paths" viewBox={`0 0 ${MAP.width} ${MAP.height}`} aria-hidden="true">
      {riddles.map((riddle) => (
        <polyline
          key={riddle.number}
          className={classes(isRiddleOpen(road, riddle) && 'open')}
          points={`${spotOf(riddle.fork)} ${riddle.spot}`}
        />
      ))}
    </svg>
  );
}
