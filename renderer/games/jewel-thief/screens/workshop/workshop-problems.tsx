import { type ReactElement, useMemo } from 'react';
import { counted } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import { Scroller } from '../../../../ui/components/scroller';
import type { WorldFiles } from '../../world/files';
import { linesOf, type Problem } from '../../world/problems';

const PROBLEMS_SHOWN = 200;
const LONGEST_QUOTE = 600;

interface ProblemListProps {
  problems: Problem[];
  files: WorldFiles;
  /** Plays commands from the start of the world. */
  watch(commands: string[]): void;
}

export function ProblemList({ problems, files, watch }: ProblemListProps): ReactElement {
  const lines = useMemo(
    () => new Map(Object.values(files.files).map(({ name, text }) => [name, linesOf(text)])),
    [files],
  );
  return (
    <Scroller label="Problems" className="thief-problems">
      {problems.length === 0 && <p>No problems. Edit a file and save it, and this page follows.</p>}
      {[...problems.slice(0, PROBLEMS_SHOWN).entries()].map(([place, { file, line, severity, message, commands }]) => {
        const quote = lines.get(file)?.[line - 1]?.slice(0, LONGEST_QUOTE);
        return (
          <article key={place} className={`thief-${severity}`}>
            <b>{`${severity === 'error' ? 'Error' : 'Warning'} in ${file}${quote === undefined ? '' : `, line ${line}`}`}</b>
            <p>{message}</p>
            {quote && <code>{quote}</code>}
            {commands && commands.length > 0 && (
              <Button look="small" onClick={() => watch(commands)}>
                Watch it happen
              </Button>
            )}
          </article>
        );
      })}
      {problems.length > PROBLEMS_SHOWN && <p>And {counted(problems.length - PROBLEMS_SHOWN, 'more problem')}.</p>}
    </Scroller>
  );
}
