import './coach.css';
import type { ReactElement } from 'react';
import { useObserved } from '../../../../../platform/observable';
import { Button } from '../../../../../ui/components/button';
import { padIsInHand } from '../../../../../ui/input/gamepad';
import { COACHING, nextStep } from '../../../text/workshop';
import { Marked } from '../../marked';
import { stepBack } from '../actions';
import { useEditing } from '../editing';

function Keys({ of }: { of: keyof typeof COACHING.keys }): ReactElement {
  return (
    <p className="by-keys">
      {COACHING[useObserved(padIsInHand) ? 'buttons' : 'keys'][of].map((text) => (
        <span key={text}>
          <Marked text={text} />
        </span>
      ))}
    </p>
  );
}

/** One line on what to do next, and another on the keys or the pad while the plan has them. It is drawn above the plan. */
export function Coach({ hasErrors }: { hasErrors: boolean }): ReactElement {
  const editing = useEditing();
  const { world, walker, setWalker, focus } = editing;
  if (walker === null) {
    return (
      <div className="workshop-coach">
        <p className="advice">{hasErrors ? COACHING.errors : nextStep(world)}</p>
        <Keys of="plan" />
      </div>
    );
  }
  return (
    <div className="workshop-coach drawing">
      <div>
        <p>{COACHING.round}</p>
        <Keys of="round" />
      </div>
      <Button look="small" data-use="repeats" onClick={() => stepBack(editing)}>
        Step back
      </Button>
      <Button
        look="small"
        className="gold"
        onClick={() => {
          setWalker(null);
          focus('form');
        }}
      >
        Round done
      </Button>
    </div>
  );
}
