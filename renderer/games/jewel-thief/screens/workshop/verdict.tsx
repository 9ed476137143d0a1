import './verdict.css';
import { type ReactElement, useMemo } from 'react';
import tick from '~icons/game-icons/check-mark';
import hazard from '~icons/game-icons/hazard-sign';
import sand from '~icons/game-icons/sands-of-time';
import { counted } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import { Icon } from '../../../../ui/components/icon';
import { Scroller } from '../../../../ui/components/scroller';
import type { Report } from '../../checker/check';
import { inPlainWords } from '../../editor/causes';
import { CHECKED, goalText } from '../../text/workshop';
import type { WorldFiles } from '../../world/files';
import type { World } from '../../world/model';
import { linesOf, type Problem } from '../../world/problems';

const PROBLEMS_SHOWN = 200;
const LONGEST_QUOTE = 600;

type Verdict = Report['verdict'] | 'reading' | 'checking' | 'failed';

const VERDICTS: Record<Verdict, [title: string, icon: string]> = {
  reading: ['Reading…', sand],
  checking: ['Checking…', sand],
  failed: ['The check failed', hazard],
  winnable: ['Winnable', tick],
  unwinnable: ['Unwinnable', hazard],
  undecided: ['Undecided', hazard],
  unreadable: ['Cannot be played', hazard],
};

interface VerdictProps {
  verdict: Verdict;
  world: World | undefined;
  files: WorldFiles;
  problems: Problem[];
  walkthrough: string[];
  /** Whether a problem's cause is on the plan, and is to be told without IDs. */
  isOnThePlan(problem: Problem): boolean;
  goTo(problem: Problem): void;
  /** Plays commands from the start of the world. */
  watch(commands: string[]): void;
  retry: (() => void) | undefined;
}

/** What the checker makes of the world as it stands. */
export function VerdictStrip({
  verdict,
  world,
  files,
  problems,
  walkthrough,
  isOnThePlan,
  goTo,
  watch,
  retry,
}: VerdictProps): ReactElement {
  const [title, icon] = VERDICTS[verdict];
  const hasProblems = problems.length > 0;
  const lines = useMemo(
    () => new Map(hasProblems ? Object.values(files.files).map(({ name, text }) => [name, linesOf(text)]) : []),
    [files, hasProblems],
  );
  return (
    <section className="panel workshop-checker" aria-label="Checker">
      <div className={`thief-verdict ${verdict}`}>
        <div role="status">
          <h2>
            <Icon svg={icon} /> {title}
          </h2>
          {world && (
            <small>{`${counted(world.rooms.size, 'room')}, ${hasProblems ? counted(problems.length, 'problem') : counted(world.items.size, 'thing')}`}</small>
          )}
        </div>
        {retry && (
          <Button look="small" onClick={retry}>
            Check again
          </Button>
        )}
        {walkthrough.length > 0 && (
          <Button look="small" onClick={() => watch(walkthrough)}>
            Watch it won
          </Button>
        )}
      </div>
      <Scroller label="Problems" className="workshop-problems">
        {verdict === 'undecided' && <p>{CHECKED.undecided}</p>}
        {world && !hasProblems && (
          <p>
            {goalText(world)} {verdict === 'winnable' && <span className="muted">{CHECKED.won}</span>}
          </p>
        )}
        {[...problems.slice(0, PROBLEMS_SHOWN).entries()].map(([place, problem]) => {
          const { file, line, severity, message, commands = [] } = problem;
          const quote = lines.get(file)?.[line - 1]?.slice(0, LONGEST_QUOTE);
          const isPlain = world && isOnThePlan(problem);
          return (
            <article key={place} className={severity}>
              <Button look="bare" onClick={() => goTo(problem)}>
                <b>
                  {severity === 'error' ? 'Error' : 'Warning'}
                  {!isPlain && ` in ${file}${quote === undefined ? '' : `, line ${line}`}`}:
                </b>{' '}
                {isPlain ? inPlainWords(problem, world) : message}
                {!isPlain && quote && <code>{quote}</code>}
              </Button>
              {commands.length > 0 && (
                <Button look="small" onClick={() => watch(commands)}>
                  Watch it happen
                </Button>
              )}
            </article>
          );
        })}
        {problems.length > PROBLEMS_SHOWN && <p>And {counted(problems.length - PROBLEMS_SHOWN, 'more problem')}.</p>}
      </Scroller>
    </section>
  );
}
