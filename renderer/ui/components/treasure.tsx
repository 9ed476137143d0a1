import type { ComponentProps, ReactElement } from 'react';
import { holdBitmap } from '../bitmaps';
import { remsWide } from '../format';

const FOLDER = '../../../assets/art/hoard/treasures';
// Baked, since so many drawings as vectors would each cost the hall a document of its own.
const PICTURES = import.meta.glob<string>('../../../assets/art/hoard/treasures/*.svg', {
  eager: true,
  import: 'default',
  query: '?baked=png',
});

/** A trophy's treasure, `rem` wide. */
export function Treasure({
  id,
  rem,
  style,
  ...rest
}: ComponentProps<'img'> & { id: string; rem: number }): ReactElement {
  const size = { width: `${rem}rem`, height: `${rem}rem` };
  return (
    <img
      onLoad={holdBitmap}
      srcSet={PICTURES[`${FOLDER}/${id}.svg`]}
      sizes={remsWide(rem)}
      style={{ ...size, ...style }}
      alt=""
      {...rest}
    />
  );
}
