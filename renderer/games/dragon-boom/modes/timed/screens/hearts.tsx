import type { ReactElement } from 'react';
import { counted } from '../../../../../core/words';
import { Tally } from '../../../../../ui/components/tally';
import { SYMBOLS } from '../../../common/scene/art';
import { FULL_LIVES } from '../rules/lives';

export function Hearts({ left }: { left: number }): ReactElement {
  return (
    <Tally kind="hearts" path={SYMBOLS.R} lit={left} of={FULL_LIVES} label={`${counted(left, 'life', 'lives')} left`} />
  );
}
