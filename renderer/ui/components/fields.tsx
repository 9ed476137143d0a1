import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { playSound, SOUNDS } from '../../platform/sound';
import { classes } from '../format';

interface ChoiceProps<T> {
  label: string;
  hideLabel?: boolean;
  /** Takes the focus when its screen opens. */
  first?: boolean;
  options: readonly (readonly [value: T, caption: ReactNode])[];
  value: T;
  onChange(value: T): void;
}

/** One of a few, side by side. */
export function Choice<T>({ label, hideLabel, first, options, value, onChange }: ChoiceProps<T>): ReactElement {
  const name = useId();
  return (
    <div className="setting" role="radiogroup" aria-label={label}>
      {!hideLabel && <span>{label}</span>}
      <span className="choice">
        {options.map(([option, caption]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              data-first={(first && option === value) || undefined}
              onChange={() => {
                playSound(SOUNDS.press);
                onChange(option);
              }}
            />
            {caption}
          </label>
        ))}
      </span>
    </div>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, note, on, onChange }: SwitchProps): ReactElement {
  return (
    <label className="setting">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        className="switch"
        type="checkbox"
        role="switch"
        aria-checked={on}
        checked={on}
        onChange={({ target }) => {
          onChange(target.checked);
          playSound(SOUNDS.press);
        }}
      />
    </label>
  );
}

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: ReactNode;
  error?: string | null;
  onChange(text: string): void;
}

export function TextField({ label, error, onChange, className, ...rest }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className={classes('text-field', className)}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autoComplete="off"
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : undefined}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
      {error && (
        <small id={`${id}-error`} className="error" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}
