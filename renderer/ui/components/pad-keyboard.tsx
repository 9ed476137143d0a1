import './pad-keyboard.css';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { classes } from '../format';
import { Button } from './button';
import { Dialog } from './dialog';

/** In rows of ten. Both sets have as many keys, so that the focus stays where it is when they change. */
const LETTERS = "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-";
const ACCENTS = 'àáâãäåæçčðèéêëěìíîïłñòóôõöøœřšùúûüýž&!?_';
const DIGITS = '1234567890';

const withoutItsLast = (text: string): string =>
  text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index ?? 0);

function PadKeyboard({ field, onDone }: { field: HTMLInputElement; onDone(text: string): void }): ReactElement {
  const isNumber = field.inputMode === 'numeric';
  const [text, setText] = useState(field.value);
  // As in the field itself, what is selected gives way to the first key.
  const [isSelected, setSelected] = useState(isNumber || (field.selectionStart === 0 && field.selectionEnd !== 0));
  const [isShifted, setShifted] = useState(false);
  const [hasAccents, setAccents] = useState(false);
  const kept = isSelected ? '' : text;
  const isCapital = (kept === '' || kept.endsWith(' ')) !== isShifted;
  const keys = isNumber ? DIGITS : hasAccents ? ACCENTS : LETTERS;

  const change = (next: string): void => {
    if (field.maxLength < 0 || next.length <= field.maxLength) setText(next);
    setSelected(false);
    setShifted(false);
  };
  const erase = (): void => change(withoutItsLast(kept));
  const onRealKey = (event: KeyboardEvent): void => {
    if (event.key === 'Backspace') erase();
    else if (event.key.length === 1 && !event.ctrlKey) change(kept + event.key);
    else return;
    event.preventDefault();
  };

  return (
    <Dialog title={field.labels?.[0]?.textContent ?? ''} className="pad-keyboard" onClose={() => onDone(text)}>
      <output dir="auto">
        <span className={classes(isSelected && 'selected')}>{text}</span>
      </output>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys that its buttons are sent. */}
      <div className={classes('pad-keys', isNumber && 'digits')} data-use="repeats" onKeyDown={onRealKey}>
        {[...(isCapital ? keys.toUpperCase() : keys)].map((key, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a key is its place, whatever it shows.
          <Button key={place} look="small" first={place === (isNumber ? 0 : 24)} onClick={() => change(kept + key)}>
            {key}
          </Button>
        ))}
        {!isNumber && (
          <>
            <Button look="small" className="word" aria-pressed={isCapital} onClick={() => setShifted(!isShifted)}>
              Shift
            </Button>
            <Button look="small" className="word" aria-pressed={hasAccents} onClick={() => setAccents(!hasAccents)}>
              Accents
            </Button>
            <Button look="small" className="word" data-pad="y" onClick={() => change(`${kept} `)}>
              Space <kbd>Y</kbd>
            </Button>
          </>
        )}
        <Button look="small" className="word" data-pad="x" onClick={erase}>
          Delete <kbd>X</kbd>
        </Button>
        <Button look="small" className="word" onClick={() => onDone(text)}>
          Done <kbd>B</kbd>
        </Button>
      </div>
    </Dialog>
  );
}

/** Opens a keyboard that a gamepad can work. However it is closed, the field gets what was typed. */
export function typeInto(field: HTMLInputElement): void {
  // The player may have moved on while this was loading.
  if (document.activeElement !== field) return;
  const holder = document.body.appendChild(document.createElement('div'));
  const root = createRoot(holder);
  const finish = (text: string): void => {
    root.unmount();
    holder.remove();
    if (text === field.value) return;
    // React would take no notice of a change to `value`.
    field.setRangeText(text, 0, field.value.length, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  };
  flushSync(() => root.render(<PadKeyboard field={field} onDone={finish} />));
}
