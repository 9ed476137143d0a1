import type { ReactElement } from 'react';
import { type HelpTopic, useCurrentTopic } from '../common/screens/help-topic';
import { Legend } from '../common/screens/legend';
import { RuleLessons } from '../common/screens/rule-lessons';
import { DAILY_HELP } from '../modes/daily-board/text';
import { DesignerLessons } from '../modes/designer/screens/designer-lessons';
import { SHELVED_BOARD_HELP } from '../modes/designer/text';
import { CHAPTERS } from '../modes/lantern-road/content/chapters';
import { RIDDLE_HELP, ROAD_HELP } from '../modes/lantern-road/text';
import { PRACTICE_HELP } from '../modes/practice/text';
import { TIMED_HELP } from '../modes/timed/text';

const MODE_HELP: Record<Exclude<HelpTopic, 'designer'>, { name: string; text: string }> = {
  timed: TIMED_HELP,
  practice: PRACTICE_HELP,
  daily: DAILY_HELP,
  road: ROAD_HELP,
  riddle: RIDDLE_HELP,
  'shelved-board': SHELVED_BOARD_HELP,
};

/** It explains the mode that is on the screen. */
export default function HowToPlay(): ReactElement {
  const topic = useCurrentTopic();
  const legend = <Legend pieces={CHAPTERS.map(({ piece }) => piece)} named />;
  if (topic === null) return <RuleLessons stakes="any">{legend}</RuleLessons>;
  if (topic === 'designer') return <DesignerLessons>{legend}</DesignerLessons>;
  const { name, text } = MODE_HELP[topic];
  return (
    <>
      <p className="centred">
        <b>{name}.</b> {text}
      </p>
      {topic === 'timed' ? <RuleLessons stakes="level" /> : <RuleLessons stakes="puzzle">{legend}</RuleLessons>}
    </>
  );
}
