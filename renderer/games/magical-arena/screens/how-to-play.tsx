import type { ReactElement } from 'react';
import { Lesson, Lessons, Terms } from '../../../ui/components/lessons';
import { ModeHelp } from '../../../ui/components/mode-help';
import { figureOf, pictureOf } from '../common/screens/art';
import { Die } from '../common/screens/die';
import { useCurrentTopic } from '../common/screens/help-topic';
import { LESSONS } from '../common/text';
import { CLIMBERS_TERMS } from '../modes/ascent/text/climb';

const drawing = (source: string): ReactElement => <img src={source} alt="" />;

const DICE = (
  <>
    <Die face={5} side="a" />
    <Die face={2} side="b" />
  </>
);

const ASCENT = (
  <>
    <Lessons>
      <Lesson title="Roll, then decide" picture={DICE}>
        {LESSONS.hand}
      </Lesson>
      <Lesson title="Think ahead" picture={drawing(figureOf('trickster'))}>
        {LESSONS.twists}
      </Lesson>
      <Lesson title="Climb the tower" picture={drawing(pictureOf('laurel'))}>
        {LESSONS.tower}
      </Lesson>
    </Lessons>
    <Terms terms={{ Sums: LESSONS.damage, ...CLIMBERS_TERMS }} />
  </>
);

const DUEL = (
  <Lessons>
    <Lesson title="Take turns" picture={drawing(figureOf('player-a'))}>
      {LESSONS.turns}
    </Lesson>
    <Lesson title="Roll for it" picture={DICE}>
      {LESSONS.damage}
    </Lesson>
    <Lesson title="Watch the odds" picture={drawing(figureOf('player-b'))}>
      {LESSONS.odds}
    </Lesson>
  </Lessons>
);

const GAUNTLET = (
  <Lessons>
    <Lesson title="Find the weakness" picture={drawing(figureOf('dragon-knight'))}>
      {LESSONS.gauntlet}
    </Lesson>
    <Lesson title="Build a fighter" picture={drawing(figureOf('player-a'))}>
      {LESSONS.points}
    </Lesson>
    <Lesson title="Fight a duel" picture={DICE}>
      {LESSONS.turns} {LESSONS.damage}
    </Lesson>
  </Lessons>
);

export default function HowToPlay(): ReactElement {
  return (
    <ModeHelp
      opensAt={useCurrentTopic() ?? 'ascent'}
      pages={{ ascent: ['The Ascent', ASCENT], duel: ['Duel', DUEL], gauntlet: ['The Gauntlet', GAUNTLET] }}
    />
  );
}
