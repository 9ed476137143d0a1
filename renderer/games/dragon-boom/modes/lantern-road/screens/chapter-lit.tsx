import './chapter-lit.css';
import { type CSSProperties, type ReactElement, useEffect } from 'react';
import lantern from '../../../../../../assets/art/dragon-boom/lantern.svg';
import { range } from '../../../../../core/lists';
import { useObserved } from '../../../../../platform/observable';
import { playSound } from '../../../../../platform/sound';
import { Button } from '../../../../../ui/components/button';
import { Facts } from '../../../../../ui/components/facts';
import { Screen } from '../../../../../ui/components/screen';
import { boardOf } from '../../../common/rules/board-code';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { Dragon } from '../../../common/screens/pieces';
import { Sky } from '../../../common/screens/scenery';
import { StillBoard } from '../../../common/screens/still-board';
import type { Navigation } from '../../../common/steps';
import { storedProgress } from '../../../documents';
import type { Chapter } from '../content/chapters';
import { answersAmong, RIDDLES, rewardsFor, riddlesOf } from '../rules/riddles';
import { boardsOf, hasClearedAll, ROAD, starsOn } from '../rules/road';
import { LIGHTING_UP } from '../sounds';
import { litText, ROAD_FAREWELL, rewardText } from '../text';

const LANTERNS = 12;

/** The end of a chapter, or of the whole road if it was the last to be finished. */
export function ChapterLit({ chapter, go }: Navigation & { chapter: Chapter }): ReactElement {
  const { road } = useObserved(storedProgress);
  const isTheEnd = hasClearedAll(road, ROAD);
  const [boards, riddles] = isTheEnd ? [ROAD, RIDDLES] : [boardsOf(chapter), riddlesOf(chapter)];
  const rewards = rewardsFor(road, chapter);
  const toTheMap = (): void => go({ type: 'back' });
  useHelpTopic('road');
  useEffect(() => playSound(LIGHTING_UP), []);

  return (
    <>
      <Sky place={chapter.place} />
      <Screen className="boom-lit" back={{ label: 'Back to the map', go: toTheMap }}>
        <div className="garland" aria-hidden>
          {range(LANTERNS).map((place) => (
            <img key={place} src={lantern} alt="" style={{ '--place': place } as CSSProperties} />
          ))}
        </div>
        <h1 className="title">{litText(isTheEnd ? null : chapter.title)}</h1>
        <div className="row">
          <Dragon mood="cheering" />
          <div className="panel stack">
            <q>{isTheEnd ? ROAD_FAREWELL : chapter.farewell}</q>
            <Facts
              rows={[
                ['Stars', `${starsOn(road, boards)} of ${3 * boards.length}`],
                [
                  'Boards in par',
                  `${boards.filter((board) => starsOn(road, [board]) === 3).length} of ${boards.length}`,
                ],
                ['Riddles answered', `${answersAmong(road, riddles)} of ${riddles.length}`],
              ]}
            />
            <h2>{rewardText(rewards)}</h2>
            <div className="rewards">
              {rewards.map(({ number, title, code }) => (
                <Button key={number} look="bare" className="card" onClick={() => go({ type: 'road-board', number })}>
                  <StillBoard board={boardOf(code)} />
                  <b>{title}</b>
                </Button>
              ))}
            </div>
            <Button look="primary" first onClick={toTheMap}>
              {isTheEnd ? 'To the map' : 'Walk on'}
            </Button>
          </div>
        </div>
      </Screen>
    </>
  );
}
