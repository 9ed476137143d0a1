import './den.css';
import { type ReactElement, useEffect, useState } from 'react';
import ticket from '~icons/game-icons/ticket';
import { range } from '../../../../core/lists';
import { Host, type Hosting } from '../../../../platform/host';
import { useJob } from '../../../../platform/jobs';
import { useObserved } from '../../../../platform/observable';
import { freshSeed } from '../../../../platform/seed';
import { warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { useConfirm } from '../../../../ui/components/confirm-dialog';
import { PromptDialog } from '../../../../ui/components/prompt-dialog';
import { Screen } from '../../../../ui/components/screen';
import { storedNightWork } from '../../documents';
import { isOver, newCareer, singleOrder, withoutItsJob } from '../career';
import { recipeIn } from '../code';
import { TOP_GRADE } from '../content/grades';
import { careerJob, singleJob } from '../hosting';
import type { Commission } from '../job';
import type { Career, Job } from '../schema';
import { attemptAt, type JobSession } from '../session';
import { CODE_HELP, givingUp, NOT_A_CODE, retiring } from '../text/play';
import { making } from '../workers/jobs';
import { CareerBoard } from './career-board';

export type JobKind = 'career' | 'single';
export const HOSTINGS: Record<JobKind, Hosting<JobSession>> = { career: careerJob, single: singleJob };

interface DenProps {
  leave(): void;
  play(kind: JobKind, host: Host<JobSession>): void;
}

function begun(kind: JobKind, job: Job): Host<JobSession> {
  const hadAHint = kind === 'career' && storedNightWork.value.career?.hinted.includes(job.code);
  return Host.begin(HOSTINGS[kind], attemptAt(job, hadAHint));
}

/** Has a job made, and begins it when it is ready. Asking for another, or leaving, forgets the first. */
function useCommission(play: DenProps['play']): [boolean, (kind: JobKind, commission: Commission) => void] {
  const [asked, setAsked] = useState<{ kind: JobKind; commission: Commission } | null>(null);
  const { output, retry } = useJob(making, asked?.commission ?? null);
  useEffect(() => {
    if (!asked || (output === undefined && !retry)) return;
    setAsked(null);
    if (output) play(asked.kind, begun(asked.kind, output));
    else if (!retry) warn(NOT_A_CODE);
  });
  return [asked !== null, (kind, commission) => setAsked({ kind, commission })];
}

export function Den({ leave, play }: DenProps): ReactElement {
  const work = useObserved(storedNightWork);
  // A first career is not stored until its first job is taken.
  const [unbegun] = useState(() => newCareer(freshSeed()));
  const [asksForCode, setAsksForCode] = useState(false);
  const [confirm, question] = useConfirm();
  const [isCasing, commission] = useCommission(play);
  const career = work.career ?? unbegun;
  const { single } = work;

  const change = (changed: Career): void => void storedNightWork.change({ career: changed });
  const resume = (kind: JobKind): void => {
    const host = Host.resume(HOSTINGS[kind]);
    if (host) play(kind, host);
  };
  const take = (job: Job): void => {
    const recipe = recipeIn(job.code);
    change(career);
    if (recipe && career.tools.length > 0) commission('career', { recipe, tools: career.tools });
    else play('career', begun('career', job));
  };
  const beginSingle = (wanted: Commission): void =>
    confirm(single?.game ? givingUp(single) : null, () => commission('single', wanted));
  const beginAnother = (): void => {
    if (isCasing) return;
    confirm(isOver(career) ? null : retiring(career.results.length, career.purse), () =>
      change(newCareer(freshSeed())),
    );
  };

  return (
    <Screen className="night-den" back={{ label: 'Back to the worlds', go: leave }}>
      <h1 className="title">Night Work</h1>
      <CareerBoard
        career={career}
        onChange={(changed) => isCasing || change(changed)}
        take={take}
        resume={() => resume('career')}
        walkAway={() =>
          confirm(career.attempt?.game ? givingUp(career.attempt) : null, () => change(withoutItsJob(career)))
        }
        beginAnother={beginAnother}
      />
      <div className="panel row night-singles">
        <span role="status">{isCasing ? 'Casing the place…' : 'Or just one job, of grade'}</span>
        {range(TOP_GRADE).map((place) => (
          <Button
            key={place}
            look="small"
            aria-label={`One job of grade ${place + 1}`}
            onClick={() => beginSingle({ order: singleOrder(work, freshSeed(), place + 1) })}
          >
            {place + 1}
          </Button>
        ))}
        <Button look="small" icon={ticket} onClick={() => setAsksForCode(true)}>
          Enter a code…
        </Button>
        {single && (
          <Button look="small" onClick={() => resume('single')}>
            Continue: {single.job.title}
          </Button>
        )}
        {career.results.length > 0 && !isOver(career) && (
          <Button look="small" onClick={beginAnother}>
            New career
          </Button>
        )}
      </div>
      {asksForCode && (
        <PromptDialog
          title="A friend’s job"
          label="Code"
          action="Take the job"
          onClose={() => setAsksForCode(false)}
          onSubmit={(text) => {
            const recipe = recipeIn(text);
            if (!recipe) return NOT_A_CODE;
            setAsksForCode(false);
            beginSingle({ recipe, tools: [] });
            return null;
          }}
        >
          <small className="night-code">{CODE_HELP}</small>
        </PromptDialog>
      )}
      {question}
    </Screen>
  );
}
