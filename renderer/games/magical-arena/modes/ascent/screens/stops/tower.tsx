import type { ReactElement } from 'react';
import { Trail } from '../../../../../../ui/components/trail';
import { figureOf } from '../../../../common/screens/art';
import { FOES } from '../../content/champions';
import { FIGHTERS } from '../../content/fighters';
import { FLOORS } from '../../content/tower';
import type { Run } from '../../schema';
import { pedlarText, topText } from '../../text/stops';
import { TraitText } from '../relics';

/** The floors, with who was beaten on each, and who waits at the top. */
export function Tower({ run }: { run: Run }): ReactElement {
  const stops = FLOORS.map((_, floor) => {
    const champion = floor === FLOORS.length - 1 ? run.boss : run.beaten[floor];
    return { foe: champion && { name: FOES[champion].name, figure: figureOf(champion) } };
  });
  const climber = figureOf(FIGHTERS[run.fighter].figure);
  const pedlars = FLOORS.flatMap(({ hasPedlar }, floor) => (hasPedlar && floor > run.floor ? floor + 1 : []));
  return (
    <aside className="ascent-ahead">
      <Trail className="ascent-tower" label="The tower" stops={stops} reached={run.floor} traveller={climber} />
      <p className="panel">
        <b>{topText(run.boss)}</b> <TraitText trait={FOES[run.boss].rule} />{' '}
        {pedlars[0] !== undefined && <i>{pedlarText(pedlars[0])}</i>}
      </p>
    </aside>
  );
}
