import type { ComponentProps, ReactElement } from 'react';
import { classes } from '../format';

/** A region that scrolls when it must, by keyboard too. */
export function Scroller({ label, className, ...rest }: ComponentProps<'section'> & { label: string }): ReactElement {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region can only be scrolled by keyboard if it takes the focus.
  return <section aria-label={label} tabIndex={0} className={classes('scroller', className)} {...rest} />;
}
