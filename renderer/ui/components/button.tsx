import type { ComponentProps, ReactElement } from 'react';
import { playSound, SOUNDS } from '../../platform/sound';
import { classes } from '../format';
import { Icon } from './icon';

interface ButtonProps extends ComponentProps<'button'> {
  /** `bare` is for buttons that bring their own look. */
  look?: 'primary' | 'plain' | 'small' | 'bare';
  icon?: string;
  /** Takes the focus when its screen or dialog opens. */
  first?: boolean;
}

export function Button({
  look = 'plain',
  icon,
  first,
  className,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes(look !== 'bare' && `button ${look}`, className)}
      data-first={first || undefined}
      onClick={(event) => {
        playSound(SOUNDS.press);
        onClick?.(event);
      }}
      {...rest}
    >
      {icon && <Icon svg={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { label: string; icon: string }): ReactElement {
  return (
    <Button look="bare" className={classes('icon-button', className)} aria-label={label} data-tip={label} {...rest} />
  );
}
