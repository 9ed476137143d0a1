import type { ReactElement } from 'react';
import { Icon } from '../../../../../ui/components/icon';
import { Trail } from '../../../../../ui/components/trail';
import { classes } from '../../../../../ui/format';
import { CHAMPION_IDS, championName } from '../../../common/content/champions';
import { pictureOf } from '../../../common/screens/art';
import { type Action, Corner } from '../../../common/screens/corner';
import { TOWER_CHAMPIONS } from '../content/champion-rules';
import { FIGHTERS } from '../content/fighters';
import { FLOORS } from '../content/tower';
import type { Exchange } from '../rules/exchange';
import { buildOf, foeBuildOf, healthOf } from '../rules/matchup';
import type { TowerFight } from '../rules/tower-fight';
import type { Foe, Run } from '../schema';
import { furyText } from '../text';
import { STOP_ICONS } from './icons';
import { RelicCase, TraitText } from './relics';

interface CornerProps {
  run: Run;
  fight: TowerFight | null;
  exchange: Exchange | null;
}

const beatOf = ({ run, fight }: CornerProps): string => `${run.floor} ${fight?.clash.round} ${fight?.winner}`;

function yourAction({ yours, theirs, healed, foeStrikesFirst }: Exchange): Action {
  return { strikes: yours.lands, struckFor: theirs.lands ? theirs.damage : null, healed, isSecond: foeStrikesFirst };
}

function theirAction({ yours, theirs, dealt, foeHealed, foeStrikesFirst }: Exchange): Action {
  return {
    strikes: theirs.lands,
    struckFor: yours.lands ? dealt : null,
    healed: foeHealed,
    isSecond: !foeStrikesFirst,
  };
}

export function YourCorner(props: CornerProps): ReactElement {
  const { run, fight, exchange } = props;
  const { name, figure } = FIGHTERS[run.fighter];
  const vitals = fight?.you ?? { ...buildOf(run), health: healthOf(run), mostHealth: buildOf(run).health };
  return (
    <Corner
      side="a"
      name={name}
      figure={figure}
      vitals={vitals}
      beat={beatOf(props)}
      action={exchange && yourAction(exchange)}
    >
      <RelicCase climber={run} fired={exchange?.fired ?? []} beat={beatOf(props)} />
    </Corner>
  );
}

export function ChampionCorner(props: CornerProps & { foe: Foe }): ReactElement {
  const { run, fight, exchange, foe } = props;
  const { rule } = TOWER_CHAMPIONS[foe.champion];
  const build = foeBuildOf(run, foe);
  const poison = fight?.clash.poison ?? 0;
  return (
    <Corner
      side="b"
      name={championName(foe.champion)}
      figure={foe.champion}
      vitals={fight?.foe ?? { ...build, mostHealth: build.health }}
      beat={beatOf(props)}
      action={exchange && theirAction(exchange)}
    >
      <p
        key={`rule ${beatOf(props)}`}
        className={classes('ascent-rule panel', exchange?.fired.includes(rule) && 'fires')}
      >
        <TraitText trait={rule} />
        {foe.isCrowned && (
          <small>
            <Icon svg={STOP_ICONS.crown} /> Crowned: holds rare relics.
          </small>
        )}
        {poison > 0 && <b className="ascent-poison">Poison: {poison} after each round.</b>}
        {fight && !fight.winner && <b className="error">{furyText(fight)}</b>}
      </p>
    </Corner>
  );
}

/** The floors, with who was beaten on each, and who waits at the top. */
export function Tower({ run }: { run: Run }): ReactElement {
  const stops = FLOORS.map((_, floor) => {
    const champion = floor === FLOORS.length - 1 ? CHAMPION_IDS.at(-1) : run.beaten[floor];
    return { foe: champion && { name: championName(champion), figure: pictureOf(champion) } };
  });
  const climber = pictureOf(FIGHTERS[run.fighter].figure);
  return <Trail className="ascent-tower" label="The tower" stops={stops} reached={run.floor} traveller={climber} />;
}
