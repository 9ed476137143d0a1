import './misplay.css';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { Die } from '../../../common/screens/die';
import { TWISTS } from '../content/twists';
import type { Line, Misplay } from '../schema';
import { NO_TWIST } from '../text/fight';
import { misplayText, misplayTitle, NOT_PLAYED, stepText } from '../text/review';
import { TraitText } from './relics';

function Step({ step }: { step: Line['steps'][number] | undefined }): ReactElement {
  if (!step) return <td>{NOT_PLAYED}</td>;
  return (
    <td>
      <span>
        Strike <Die face={step.strike} side="a" />
      </span>{' '}
      <span>
        guard <Die face={step.guard} side="a" />
      </span>
      <p>{stepText(step)}</p>
    </td>
  );
}

function BothWays({ misplay: { round, exchanges, made, better } }: { misplay: Misplay }): ReactElement {
  return (
    <table className="ascent-both-ways">
      <thead>
        <tr>
          <th scope="col">The champion</th>
          <th scope="col">You laid</th>
          <th scope="col">Better</th>
        </tr>
      </thead>
      <tbody>
        {exchanges
          .slice(0, Math.max(made.steps.length, better.steps.length))
          .map(({ attackDie, defenceDie, twist }, nth) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: this is the exchange's number in the fight.
            <tr key={round + nth}>
              <td>
                <span>
                  Attack <Die face={attackDie} side="b" />
                </span>{' '}
                <span>
                  defence <Die face={defenceDie} side="b" />
                </span>
                <p>{twist ? <TraitText trait={TWISTS[twist]} /> : NO_TWIST}</p>
              </td>
              <Step step={made.steps[nth]} />
              <Step step={better.steps[nth]} />
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** What a hand cost, and a way to see it again, since its dice are long gone from the table. */
export function MisplayNote({ misplay }: { misplay: Misplay }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="ascent-misplay">
      <p>{misplayText(misplay)}</p>
      <Button look="small" onClick={() => setOpen(true)}>
        See the hand
      </Button>
      {isOpen && (
        <Dialog
          title={misplayTitle(misplay)}
          onClose={() => setOpen(false)}
          actions={
            <Button look="primary" first onClick={() => setOpen(false)}>
              Done
            </Button>
          }
        >
          <BothWays misplay={misplay} />
        </Dialog>
      )}
    </div>
  );
}
