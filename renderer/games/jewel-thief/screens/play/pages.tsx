import './pages.css';
import { type ReactElement, useState } from 'react';
import { grouped } from '../../../../core/words';
import { IconButton } from '../../../../ui/components/button';
import { GLYPHS } from '../../../../ui/components/icon';

const PAGE = 60;

/**
 * One page of a long list, and the buttons that turn it, which go round at either end. A short list has none.
 * It goes back to its first page when `owner` changes.
 */
export function usePages<T>(all: T[], what: string, owner = ''): [page: T[], turner: ReactElement | null] {
  const [asked, setAsked] = useState({ owner, number: 0 });
  if (asked.owner !== owner) setAsked({ owner, number: 0 });
  const pages = Math.ceil(all.length / PAGE);
  if (pages <= 1) return [all, null];

  const number = Math.min(asked.number, pages - 1);
  const page = all.slice(number * PAGE, (number + 1) * PAGE);
  const turn = (by: number): void => setAsked({ owner, number: (number + by + pages) % pages });
  return [
    page,
    <div key="turner" className="thief-pages">
      <IconButton data-use="repeats" label={`Earlier ${what}`} icon={GLYPHS.back} onClick={() => turn(-1)} />
      <small>
        {grouped(number * PAGE + 1)}–{grouped(number * PAGE + page.length)} of {grouped(all.length)}
      </small>
      <IconButton data-use="repeats" label={`Later ${what}`} icon={GLYPHS.forward} onClick={() => turn(1)} />
    </div>,
  ];
}
