import type { ComponentProps, ReactElement } from 'react';

/** A picture or a figure that its tooltip explains. It takes the focus, so that the keyboard can ask too. */
export function Tipped({ tip, ...rest }: ComponentProps<'span'> & { tip: string }): ReactElement {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus is what shows the tooltip.
  return <span tabIndex={0} data-tip={tip} {...rest} />;
}
