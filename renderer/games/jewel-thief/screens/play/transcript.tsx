import './transcript.css';
import { type MouseEvent, memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useObserved } from '../../../../platform/observable';
import { Scroller } from '../../../../ui/components/scroller';
import { classes } from '../../../../ui/format';
import { moveFocus } from '../../../../ui/input/focus';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { doing } from '../../parser/meaning';
import type { ShownLine } from '../../session/heist';
import type { Detail } from '../../world/model';
import type { Click } from './click';
import { anyOf, nameIn } from './scenery';

/** Of the transcript's height. The rest is read again, so that the place is not lost. */
const PAGE = 0.75;

const hasMore = ({ scrollTop, clientHeight, scrollHeight }: Element): boolean =>
  scrollTop + clientHeight < scrollHeight - 2;
/** The margin above the first line may be out of view, and is nothing to go back to. */
const hasEarlier = (log: Element): boolean =>
  (log.firstElementChild ?? log).getBoundingClientRect().top < log.getBoundingClientRect().top - 2;

/** Scenery that the text itself names can be clicked, so the mouse finds no less, and no more, than the eye. */
function WithScenery({ text, details, click }: { text: string; details: Detail[]; click: Click }): ReactElement {
  const names = details.flatMap((detail) => nameIn(text, detail) ?? []);
  const linked = new Set<number>();
  const parts = names.length > 0 ? text.split(anyOf(names.sort((a, b) => b.length - a.length))) : [text];
  return (
    <>
      {[...parts.entries()].map(([place, part]) => {
        const index =
          place % 2
            ? details.findIndex((detail) => detail.names.some((name) => name.toLowerCase() === part.toLowerCase()))
            : -1;
        if (index === -1 || linked.has(index)) return part;
        linked.add(index);
        const inspect = (): void => click(`inspect ${part}`, doing({ type: 'inspect-detail', index }));
        return (
          <button key={place} type="button" data-use="plays" tabIndex={-1} onClick={inspect}>
            {part}
          </button>
        );
      })}
    </>
  );
}

interface ParagraphProps {
  line: ShownLine;
  /** The scenery of the room that the line was written in, if it is prose. */
  details: Detail[] | null;
  click: Click;
  isPast: boolean;
}

/** Its text is drawn once and never changed, so a screen reader hears each line once. */
const Paragraph = memo(
  ({ line, details, click, isPast }: ParagraphProps): ReactElement => {
    const [text] = useState(() =>
      details ? <WithScenery text={line.text} details={details} click={click} /> : line.text,
    );
    return (
      <p
        className={classes(line.tone, isPast && 'past')}
        dir="auto"
        onClickCapture={(event) => isPast && event.stopPropagation()}
      >
        {text}
      </p>
    );
  },
  (before, after) => before.isPast === after.isPast,
);

export function Transcript({
  lines,
  details,
  click,
}: {
  lines: ShownLine[];
  details: Detail[];
  click: Click;
}): ReactElement {
  const log = useRef<HTMLElement>(null);
  const more = useRef<HTMLButtonElement>(null);
  const [goesOn, setGoesOn] = useState(false);
  const [goesBack, setGoesBack] = useState(false);
  const isByPad = useObserved(padIsInHand);
  const arrival = lines.findLastIndex(({ tone }) => tone === 'room');
  const latestEcho = lines.findLastIndex(({ tone }) => tone === 'echo');

  // A long reply is shown from its start; a short one sits at the bottom.
  useLayoutEffect(() => {
    const element = log.current;
    if (!element || lines.length === 0) return undefined;
    const showLatest = (): void => element.children[Math.max(0, latestEcho)]?.scrollIntoView({ block: 'start' });
    showLatest();
    // Making room for a map wraps the text anew. It is also called once as it begins to observe.
    const observer = new ResizeObserver(() => {
      showLatest();
      setGoesOn(hasMore(element));
      setGoesBack(hasEarlier(element));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [lines, latestEcho]);

  // A button goes once its end is reached, so it first hands on the focus if it has it.
  const readOn = ({ currentTarget }: MouseEvent): void => {
    if (!log.current) return;
    log.current.scrollBy(0, PAGE * log.current.clientHeight);
    if (!hasMore(log.current) && document.activeElement === currentTarget) moveFocus('down');
  };
  const readBack = (): void => {
    if (!log.current) return;
    log.current.scrollBy(0, -PAGE * log.current.clientHeight);
    if (hasEarlier(log.current)) return;
    flushSync(() => setGoesOn(true));
    more.current?.focus();
  };

  return (
    <>
      <Scroller
        onScroll={({ currentTarget }) => {
          setGoesOn(hasMore(currentTarget));
          setGoesBack(hasEarlier(currentTarget));
        }}
        ref={log}
        className="thief-transcript"
        role="log"
        label="The story so far"
        aria-relevant="additions"
      >
        {lines.map((line, place) => (
          <Paragraph
            key={line.key}
            line={line}
            details={place > arrival && line.tone === 'text' && details.length > 0 ? details : null}
            click={click}
            isPast={place < Math.min(arrival, latestEcho)}
          />
        ))}
      </Scroller>
      <div className="thief-more" data-use="repeats">
        {/* A mouse has its wheel for this, and a keyboard Page Up. */}
        {isByPad && (
          <button type="button" aria-label="Earlier in the story" disabled={!goesBack} onClick={readBack}>
            earlier ↑
          </button>
        )}
        <button
          ref={more}
          type="button"
          aria-label="More of the story"
          disabled={!goesOn}
          onMouseDown={(event) => event.preventDefault()}
          onClick={readOn}
        >
          more ↓
        </button>
      </div>
    </>
  );
}
