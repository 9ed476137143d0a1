import type { ReactElement } from 'react';
import { Facts } from '../../../ui/components/facts';
import { useStored } from '../../../ui/stored';
import { storedArena } from '../documents';
import { CHAMPIONS } from '../rules/champions';

export default function Records(): ReactElement {
  const { championsBeaten, duelsFought } = useStored(storedArena);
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
