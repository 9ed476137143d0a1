import type { ReactElement } from 'react';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { CHAMPIONS } from '../content/champions';
import { storedArena } from '../documents';

export default function Records(): ReactElement {
  const { championsBeaten, duelsFought } = useObserved(storedArena);
  return (
    <Facts
      rows={[
        ['Champions beaten', `${championsBeaten} of ${CHAMPIONS.length}`],
        ['Next', CHAMPIONS[championsBeaten]?.name ?? 'The laurel is yours'],
        ['Duels fought', duelsFought],
      ]}
    />
  );
}
