import './road.css';
import type { ReactElement } from 'react';
import { counted } from '../../../../../core/words';
import { useObserved } from '../../../../../platform/observable';
import { Button } from '../../../../../ui/components/button';
import { Cover } from '../../../../../ui/components/cover';
import { TryThisFirst } from '../../../../../ui/components/ribbon';
import { PiecePicture } from '../../../common/screens/pieces';
import { SCENERY } from '../../../common/screens/scenery';
import type { Navigation } from '../../../common/steps';
import { storedProgress } from '../../../documents';
import { CHAPTERS } from '../content/chapters';
import { nextBoard, ROAD, starsOn } from '../rules/road';
import type { RoadProgress } from '../schema';

const isUntrodden = ({ stars }: RoadProgress): boolean => Object.keys(stars).length === 0;

function invitation(road: RoadProgress): string {
  const [next, stars] = [nextBoard(road), counted(starsOn(road, ROAD), 'star')];
  if (isUntrodden(road)) return `${ROAD.length} puzzles, with no clock and no lives`;
  return next ? `On to board ${next.number}, with ${stars}` : `Every lantern lit, with ${stars}`;
}

/** The way onto the road, with a view of where the player has got to. */
export function RoadCard({ go, first }: Navigation & { first?: boolean }): ReactElement {
  const { road } = useObserved(storedProgress);
  const { map } = SCENERY[nextBoard(road)?.chapter.place ?? 'peak'];
  return (
    <Button look="bare" className="boom-road-card card panel" first={first} onClick={() => go({ type: 'road' })}>
      <span className="view">
        <Cover art={map} />
        {CHAPTERS.map(({ place, piece }) => piece && <PiecePicture key={place} piece={piece} />)}
      </span>
      <b>The Lantern Road</b>
      <span>{invitation(road)}</span>
      {isUntrodden(road) && <TryThisFirst />}
    </Button>
  );
}
