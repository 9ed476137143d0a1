import type { ReactElement } from 'react';
import { range } from '../../../core/lists';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { PastClimbs } from '../ascent-screens/past-climbs';
import { CHAMPIONS } from '../content/champions';
import { RANKS } from '../content/tower';
import { storedArena } from '../documents';
import { starsAt } from '../rules/gauntlet';

export default function Records(): ReactElement {
  const progress = useObserved(storedArena);
  const { championsBeaten, duelsFought, ascent } = progress;
  const stars = range(CHAMPIONS.length).reduce((sum, place) => sum + starsAt(progress, place), 0);
  return (
    <>
      <Facts
        rows={[
          ['Climbs won', `${ascent.wins} of ${ascent.runs}`],
          ['Highest rank won', RANKS[ascent.ranksWon - 1]?.name ?? 'None yet'],
          ['Champions beaten', `${championsBeaten} of ${CHAMPIONS.length}`],
          ['Gauntlet stars', `${stars} of ${3 * CHAMPIONS.length}`],
          ['Duels fought', duelsFought],
        ]}
      />
      {ascent.summaries.length > 0 && <PastClimbs summaries={ascent.summaries} />}
    </>
  );
}
