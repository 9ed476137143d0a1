import type { ReactElement } from 'react';
import { Icon } from '../../../ui/components/icon';
import { Trail } from '../../../ui/components/trail';
import { classes } from '../../../ui/format';
import type { Exchange } from '../ascent/exchange';
import { buildOf, foeBuildOf, healthOf } from '../ascent/matchup';
import type { Foe, Run } from '../ascent/stored';
import type { TowerBattle } from '../ascent/tower-battle';
import { TOWER_CHAMPIONS } from '../content/champion-rules';
import { CHAMPION_IDS, championName } from '../content/champions';
import { FIGHTERS } from '../content/fighters';
import { FLOORS } from '../content/tower';
import { pictureOf } from '../screens/art';
import { type Action, Corner } from '../screens/corner';
import { STOP_ICONS } from './icons';
import { RelicCase, TraitText } from './relics';
import { furyText } from './wording';

interface CornerProps {
  run: Run;
  battle: TowerBattle | null;
  exchange: Exchange | null;
}

const beatOf = ({ run, battle }: CornerProps): string => `${run.floor} ${battle?.clash.round} ${battle?.winner}`;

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
  const { run, battle, exchange } = props;
  const { name, figure } = FIGHTERS[run.fighter];
  const vitals = battle?.you ?? { ...buildOf(run), health: healthOf(run), mostHealth: buildOf(run).health };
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
  const { run, battle, exchange, foe } = props;
  const { rule } = TOWER_CHAMPIONS[foe.champion];
  const build = foeBuildOf(run, foe);
  const poison = battle?.clash.poison ?? 0;
  return (
    <Corner
      side="b"
      name={championName(foe.champion)}
      figure={foe.champion}
      vitals={battle?.foe ?? { ...build, mostHealth: build.health }}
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
        {battle && !battle.winner && <b className="error">{furyText(battle)}</b>}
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
