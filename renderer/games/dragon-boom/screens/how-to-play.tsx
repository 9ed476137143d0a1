import type { ReactElement } from 'react';
import { Legend } from '../common/screens/legend';
import { RuleLessons } from '../common/screens/rule-lessons';
import { CHAPTERS } from '../modes/lantern-road/content/chapters';
export default function HowToPlay(): ReactElement {
  return (
    <RuleLessons stakes="any">
      <Legend pieces={CHAPTERS.map(({ piece }) => piece)} />
    </RuleLessons>
  );
}
