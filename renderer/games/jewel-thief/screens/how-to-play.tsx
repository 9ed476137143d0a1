import type { ReactElement } from 'react';
import hammer from '~icons/game-icons/hammer-nails';
import key from '~icons/game-icons/key';
import glass from '~icons/game-icons/magnifying-glass';
import parcel from '~icons/game-icons/present';
import stars from '~icons/game-icons/stars-stack';
import map from '~icons/game-icons/treasure-map';
import jewel from '../../../../assets/art/jewel-thief/jewel.svg';
import { useObserved } from '../../../platform/observable';
import { Icon } from '../../../ui/components/icon';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { ModeHelp } from '../../../ui/components/mode-help';
import { padIsInHand } from '../../../ui/input/gamepad';
import { HEIST_HELP, type HelpPage, NIGHT_WORK_HELP, WORKSHOP_HELP } from '../text/help';
import { useCurrentTopic } from './help-topic';
import { GuardFigure, RiskMark } from './map/figures';
import { HereMark } from './map/symbols';
import { Marked } from './marked';

const SIGN_STEP = 60;

/** Marks of the plan as they are drawn there, side by side, each over its name. */
function Signs({ signs }: { signs: Record<string, ReactElement> }): ReactElement {
  const entries = Object.entries(signs);
  return (
    <svg viewBox="-100 -42 200 100" width="100%" height="100%" textAnchor="middle" aria-hidden>
      {entries.map(([name, sign], place) => (
        <g key={name} transform={`translate(${(place - (entries.length - 1) / 2) * SIGN_STEP})`}>
          <g transform="scale(1.25)">{sign}</g>
          <text y={42} fontSize={14} fontWeight={700} fill="currentColor">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}

const PIECES = {
  you: <HereMark isHidden={false} />,
  guard: <GuardFigure number={1} tag="G" />,
  next: <GuardFigure number={1} tag="G" look="dotted" />,
};
const RISKS = { safe: <RiskMark risk="safe" />, heard: <RiskMark risk="heard" />, seen: <RiskMark risk="seen" /> };

function Footnote({ page }: { page: HelpPage }): ReactElement {
  const isByPad = useObserved(padIsInHand);
  return (
    <p className="centred">
      <Marked text={isByPad ? page.byPad : page.footnote} />
    </p>
  );
}

/** `pictures` has one for each lesson. */
function pageOf(page: HelpPage, ...pictures: ReactElement[]): ReactElement {
  return (
    <>
      <Lessons>
        {page.lessons.map(([title, text], place) => (
          <Lesson key={title} title={title} picture={pictures[place]}>
            <Marked text={text} />
          </Lesson>
        ))}
      </Lessons>
      <Footnote page={page} />
    </>
  );
}

const NIGHT_WORK = pageOf(NIGHT_WORK_HELP, <Signs signs={PIECES} />, <Signs signs={RISKS} />, <Icon svg={stars} />);
const HEIST = pageOf(HEIST_HELP, <Icon svg={map} />, <Icon svg={glass} />, <img src={jewel} alt="" />);
const WORKSHOP = pageOf(WORKSHOP_HELP, <Icon svg={hammer} />, <Icon svg={key} />, <Icon svg={parcel} />);

export default function HowToPlay(): ReactElement {
  return (
    <ModeHelp
      opensAt={useCurrentTopic() ?? 'night-work'}
      pages={{
        'night-work': ['Night Work', NIGHT_WORK],
        heist: ['A story heist', HEIST],
        workshop: ['The workshop', WORKSHOP],
      }}
    />
  );
}
