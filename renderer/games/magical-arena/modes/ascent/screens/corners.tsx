import type { ReactElement } from 'react';
import { Icon } from '../../../../../ui/components/icon';
import { Corner } from '../../../common/screens/corner';
import { type Action, Figure } from '../../../common/screens/figure';
import { FOES } from '../content/champions';
import { FIGHTERS } from '../content/fighters';
import { PRIDE } from '../content/tower';
import { TWISTS } from '../content/twists';
import { buildOf, foeBuildOf, healthOf, isProud } from '../rules/climber';
import type { Exchange } from '../rules/exchange';
import type { TowerFight } from '../rules/tower-fight';
import type { Foe, Run } from '../schema';
import { CROWNED, furyText, poisonText } from '../text/fight';
import { NEXT_FIGHT } from '../text/stops';
import { STOP_ICONS } from './icons';
import { RelicCase, TraitText } from './relics';

interface CornerProps {
  run: Run;
  fight: TowerFight | null;
  exchange: Exchange | null;
}

const beatOf = ({ run, fight }: CornerProps): string => `${run.floor} ${fight?.snapshot.round} ${fight?.winner}`;

function yourAction({ yours, theirs, taken, healed, foeStrikesFirst }: Exchange): Action {
  return { strikes: yours.lands, struckFor: theirs.lands ? taken : null, healed, isSecond: foeStrikesFirst };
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
    <Corner side="a" name={name} vitals={vitals}>
      <Figure
        beat={beatOf(props)}
        side="a"
        name={figure}
        isDown={fight?.winner === 'b'}
        action={exchange && yourAction(exchange)}
      />
      <RelicCase climber={run} fired={exchange?.fired ?? []} beat={beatOf(props)} />
    </Corner>
  );
}

export function ChampionCorner(props: CornerProps & { foe: Foe }): ReactElement {
  const { run, fight, exchange, foe } = props;
  const { name, rule, twists, greeting, farewell } = FOES[foe.champion];
  const build = foeBuildOf(run, foe);
  const poison = fight?.snapshot.poison ?? 0;
  const isDown = fight?.winner === 'a';
  const saying = isDown ? farewell : fight?.snapshot.round === 1 && greeting;
  return (
    <Corner side="b" name={name} vitals={fight?.foe ?? { ...build, mostHealth: build.health }}>
      <Figure
        beat={beatOf(props)}
        side="b"
        name={foe.champion}
        isDown={isDown}
        action={exchange && theirAction(exchange)}
      />
      <p className="ascent-rule panel">
        <TraitText trait={rule} />
        {isProud(run) && <TraitText trait={PRIDE} />}
        {!fight && twists.map((twist) => <TraitText key={twist} trait={TWISTS[twist]} />)}
        {foe.isCrowned && (
          <small>
            <Icon svg={STOP_ICONS.crown} /> {CROWNED}
          </small>
        )}
        {poison > 0 && <b className="ascent-poison">{poisonText(poison)}</b>}
        {fight && !fight.winner && <b className="error">{furyText(fight)}</b>}
      </p>
      {!fight && <small className="ascent-next">{NEXT_FIGHT}</small>}
      {saying && (
        <p key={saying} className="ascent-saying">
          {saying}
        </p>
      )}
    </Corner>
  );
}
