import { type KeyboardEvent, type ReactElement, type RefObject, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useObserved } from '../../../../platform/observable';
import { IconButton } from '../../../../ui/components/button';
import { GLYPHS } from '../../../../ui/components/icon';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { dialogIsOpen } from '../../../../ui/input/keys';
import { ask, useNotice } from '../../bridge';
import { completions } from '../../parser/completion';
import type { Situation } from '../../rules/state';
import { invitationText } from '../../text/play';

interface PromptProps {
  now: Situation;
  text: string;
  setText(text: string): void;
  /** What Up recalls, newest first. */
  typed: string[];
  onSubmit(line: string): void;
  onSetAside(line: string): void;
  ref: RefObject<HTMLInputElement | null>;
}

/** The keyboard is taken from a map in a pause. Sooner, a key typed here could overtake one that is still being passed on. */
const HANDOVER_MS = 250;

export function Prompt({ now, text, setText, typed, onSubmit, onSetAside, ref }: PromptProps): ReactElement {
  /** How far up the history the line is, and what was being typed before. */
  const recall = useRef({ depth: 0, draft: '' });
  const handover = useRef<ReturnType<typeof setTimeout>>(undefined);
  const offers = useRef<string[]>([]);

  const submit = (): void => {
    if (text.trim() === '') return;
    recall.current = { depth: 0, draft: '' };
    setText('');
    onSubmit(text);
  };
  const step = (by: number): void => {
    const { depth, draft } = recall.current;
    recall.current = { depth: Math.min(typed.length, Math.max(0, depth + by)), draft: depth === 0 ? text : draft };
    setText(typed[recall.current.depth - 1] ?? recall.current.draft);
  };
  /** False when there is nothing more to offer, so that Tab moves on as usual. */
  const complete = (): boolean => {
    if (!offers.current.includes(text)) offers.current = completions(now, text);
    const next = offers.current[offers.current.indexOf(text) + 1];
    if (next !== undefined) setText(next);
    return next !== undefined;
  };

  useNotice('typed', (stroke) => {
    // Each key must be on the line before the next arrives.
    flushSync(() => {
      if (dialogIsOpen()) return;
      ref.current?.focus();
      if ('text' in stroke) setText(text + stroke.text);
      else if (stroke.key === 'Enter') submit();
      else setText([...text].slice(0, -1).join(''));
    });
    clearTimeout(handover.current);
    handover.current = setTimeout(() => void ask('takeTheKeyboard'), HANDOVER_MS);
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    const { key, shiftKey } = event;
    if (key === 'Enter') submit();
    else if (key === 'ArrowUp' || key === 'ArrowDown') step(key === 'ArrowUp' ? 1 : -1);
    else if (key === 'PageUp' || key === 'PageDown')
      document.querySelector('[role=log]')?.scrollBy(0, (key === 'PageUp' ? -0.4 : 0.4) * innerHeight);
    else if (key === 'Escape' && text !== '') {
      // The line is cleared, and Up brings it back.
      onSetAside(text);
      recall.current = { depth: 0, draft: '' };
      setText('');
    } else if (!(key === 'Tab' && !shiftKey && complete())) return;
    event.preventDefault();
  };

  const isByPad = useObserved(padIsInHand);
  const invitation = invitationText(now.world.isCased, isByPad);
  return (
    <div className="thief-prompt">
      <input
        ref={ref}
        type="text"
        dir="auto"
        aria-label="Command"
        autoComplete="off"
        data-first={!(now.world.isCased || isByPad) || undefined}
        placeholder={now.state.puzzle === null || isByPad ? invitation : 'Your answer'}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      <IconButton label="Send" icon={GLYPHS.forward} onClick={submit} />
    </div>
  );
}
