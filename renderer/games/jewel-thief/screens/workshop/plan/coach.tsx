import './coach.css';
import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { COACHING, nextStep } from '../../../text/workshop';
import { Marked } from '../../marked';
import { stepBack } from '../actions';
import { useEditing } from '../editing';

function Keys({ of, keys }: { of: 'plan' | 'form'; keys: string[] }): ReactElement {
  return (
    <p className={`by-keys of-${of}`}>
      {keys.map((text) => (
        <span key={text}>
          <Marked text={text} />
        </span>
      ))}
    </p>
  );
}

/** One line on what to do next, and another on the keys while the plan or a form has the keyboard. */
export function Coach({ hasErrors }: { hasErrors: boolean }): ReactElement {
  const editing = useEditing();
  const { world, walker, setWalker, focus } = editing;
  if (walker === null) {
    return (
      <div className="workshop-coach">
        <p>{hasErrors ? COACHING.errors : nextStep(world)}</p>
        <Keys of="plan" keys={COACHING.planKeys} />
        <Keys of="form" keys={COACHING.formKeys} />
      </div>
    );
  }
  return (
    <div className="workshop-coach drawing">
      <div>
        <p>{COACHING.round}</p>
        <Keys of="plan" keys={COACHING.roundKeys} />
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
