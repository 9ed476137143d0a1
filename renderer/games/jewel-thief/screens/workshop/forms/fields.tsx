import {
  type ChangeEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import bin from '~icons/game-icons/trash-can';
import { mention } from '../../../../../platform/toasts';
import { Button } from '../../../../../ui/components/button';
import { classes } from '../../../../../ui/format';
import { asKept } from '../../../editor/cells';
import { isStock } from '../../../editor/names';
import type { Selection } from '../../../editor/selection';
import { FAULTS } from '../../../text/workshop';
import type { WorldFiles } from '../../../world/files';
import { usePad } from '../../use-pad';
import { deleteSelected } from '../actions';
import { useEditing } from '../editing';
import { type Content, LOOKS } from '../pieces';

const MOST_LISTED = 60;

interface WordsProps {
  label: string;
  value: string;
  set(files: WorldFiles, typed: string): WorldFiles;
  /** It may run to several paragraphs. */
  isProse?: boolean;
  isNeeded?: boolean;
  hint?: string;
  /** Why this cannot be kept, if it cannot. */
  faultIn?(typed: string): string | null;
}

/** Every key is an edit. What cannot be kept stays in the field, with the reason, until the field is left. */
export function Words({ label, value, set, isProse, isNeeded, hint, faultIn }: WordsProps): ReactElement {
  const { type } = useEditing();
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; fault: string | null } | null>(null);
  const run = useRef({ first: value, sent: new Set<string>() });
  const [seen, setSeen] = useState(value);
  if (value !== seen) {
    setSeen(value);
    // An undo, or another program, has changed it.
    if (!run.current.sent.has(value)) setDraft(null);
  }

  const send = (text: string): string | null => type(label.toLowerCase(), (files) => set(files, text), run.current);
  const onChange = ({ target: { value: text } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void => {
    if (!draft) run.current = { first: value, sent: new Set() };
    const kept = asKept(text, isProse);
    run.current.sent.add(kept);
    setDraft({ text, fault: isNeeded && kept === '' ? FAULTS.empty : (faultIn?.(kept) ?? send(text)) });
  };
  const onBlur = (): void => {
    // Rubbing out a name letter by letter would otherwise leave its first.
    if (draft?.fault && draft.text.trim() === '') send(run.current.first);
    else if (draft?.fault) mention(FAULTS.notKept(draft.text, draft.fault));
    setDraft(null);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const fields = [
      ...(event.currentTarget
        .closest('.workshop-form')
        ?.querySelectorAll<HTMLInputElement>('input[type=text], textarea') ?? []),
    ];
    const next = fields[fields.findIndex((field) => field.id === id) + 1];
    next?.focus();
    next?.select();
  };
  const shared = {
    id,
    dir: 'auto',
    value: draft?.text ?? value,
    placeholder: hint,
    'aria-invalid': Boolean(draft?.fault),
    onChange,
    onBlur,
  };
  return (
    <div className="text-field">
      <label htmlFor={id}>{label}</label>
      {isProse ? (
        <textarea {...shared} onFocus={({ target }) => isStock(value) && target.select()} />
      ) : (
        <input type="text" autoComplete="off" {...shared} onKeyDown={onKeyDown} />
      )}
      {draft?.fault && (
        <small className="error" role="alert">
          {draft.fault}
        </small>
      )}
    </div>
  );
}

interface AmountProps extends Pick<WordsProps, 'label' | 'set'> {
  value: number;
  least: number;
}

export function Amount({ value, least, ...rest }: AmountProps): ReactElement {
  const faultIn = (typed: string): string | null =>
    /^\d{1,6}$/.test(typed) && Number(typed) >= least ? null : FAULTS.notANumber(least);
  return <Words {...rest} value={String(value)} isNeeded faultIn={faultIn} />;
}

interface PickProps {
  label: string;
  value: string;
  onChange(value: string): void;
  children: ReactNode;
}

export function Pick({ label, value, onChange, children }: PickProps): ReactElement {
  const id = useId();
  const list = useRef<HTMLSelectElement>(null);
  // A gamepad cannot open the list, so it turns through the choices in the box: A begins, and A again takes one.
  const [turnedTo, turnTo] = useState<string | null>(null);
  usePad(turnedTo !== null, (button) => {
    const { options, selectedIndex = 0 } = list.current ?? {};
    const by = button === 'up' || button === 'left' ? -1 : 1;
    if (button !== 'confirm' && button !== 'back') return turnTo(options?.[selectedIndex + by]?.value ?? turnedTo);
    turnTo(null);
    if (button === 'confirm' && turnedTo !== null && turnedTo !== value) onChange(turnedTo);
  });
  return (
    <div className="text-field">
      <label htmlFor={id}>{label}</label>
      <select
        ref={list}
        id={id}
        className={classes(turnedTo !== null && 'turning')}
        value={turnedTo ?? value}
        onChange={({ target }) => onChange(target.value)}
        onClick={({ isTrusted }) => turnTo(isTrusted ? null : value)}
        onBlur={() => turnTo(null)}
        // While its list is open, the keys are its own.
        onKeyDown={(event) => event.currentTarget.matches(':open') && event.stopPropagation()}
      >
        {children}
      </select>
    </div>
  );
}

export const optionsFor = (things: Iterable<{ id: string; name: string }>): ReactElement[] =>
  [...things].map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

export function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="workshop-group" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** Goes to another form, and takes the keyboard along if it had it. */
export function useOpen(): (selection: Selection) => void {
  const { select, focus } = useEditing();
  return (selection) => {
    select(selection);
    focus('form');
  };
}

export function Contents({ contents }: { contents: Content[] }): ReactElement {
  const open = useOpen();
  return (
    <div className="workshop-chips">
      {[...contents.slice(0, MOST_LISTED).entries()].map(([place, { look, name, selection }]) => (
        <Button
          key={place}
          look="small"
          className={`is-${look}`}
          icon={LOOKS[look].icon}
          onClick={() => open(selection)}
        >
          <bdi>{name}</bdi>
        </Button>
      ))}
      {contents.length > MOST_LISTED && <small>And {contents.length - MOST_LISTED} more, under Text.</small>}
    </div>
  );
}

export function Delete({ children }: { children: ReactNode }): ReactElement {
  const editing = useEditing();
  return (
    <Button look="small" className="workshop-delete" icon={bin} onClick={() => deleteSelected(editing)}>
      {children}
    </Button>
  );
}
