import type { ReactElement } from 'react';
import { capitalised } from '../../../../../core/words';
import { Icon } from '../../../../../ui/components/icon';
import { type Offer, Offers } from '../../../../../ui/components/offers';
import { championName } from '../../../common/content/champions';
import { type Build, STATS } from '../../../common/rules/player';
import { pictureOf } from '../../../common/screens/art';
import { STAT_ICONS, StatName } from '../../../common/screens/stat-field';
import { TOWER_CHAMPIONS } from '../content/champion-rules';
import { RELICS, type RelicId } from '../content/relics';
import { FORGINGS } from '../content/tower';
import { buildOf, foeBuildOf, restFor } from '../rules/matchup';
import { foeOn, isFightMove, type Move, movesOf } from '../rules/run';
import type { Run, Way } from '../schema';
import { FORGED_FOR } from '../text';
import { STOP_ICONS } from './icons';
import { Medallion, TraitText } from './relics';

type Card = Omit<Offer, 'take'>;

function wayCard(run: Run, way: Way): Card {
  const build = foeBuildOf(run, foeOn(way));
  const titles = {
    rest: restFor(run) > 0 ? `Rest, and heal ${restFor(run)}` : 'Rest, with nothing to heal',
    forge: 'Forge one stat',
    crown: 'Fight for a rare relic',
  };
  return {
    title: titles[way.stop],
    badge: way.stop === 'crown' ? 'Harder' : undefined,
    picture: (
      <span className="ascent-way">
        <img src={pictureOf(way.champion)} alt="" className="mirrored" />
        <Icon svg={STOP_ICONS[way.stop]} />
      </span>
    ),
    text: (
      <span className="ascent-foe">
        <b>{`${way.stop === 'crown' ? 'Crowned:' : 'Then'} ${championName(way.champion)}`}</b>{' '}
        <span className="row">
          {STATS.map((stat) => (
            <span key={stat}>
              <StatName stat={stat} /> <b>{build[stat]}</b>{' '}
            </span>
          ))}
        </span>
        <TraitText trait={TOWER_CHAMPIONS[way.champion].rule} />
      </span>
    ),
  };
}

function forgeCard(run: Run, stat: keyof Build): Card {
  const now = buildOf(run)[stat];
  return {
    title: `${capitalised(stat)} ${now} → ${now + FORGINGS[stat]}`,
    picture: (
      <span className="ascent-medallion">
        <Icon svg={STAT_ICONS[stat]} />
      </span>
    ),
    text: FORGED_FOR[stat],
  };
}

function relicCard(relic: RelicId): Card {
  const { name, text, isRare } = RELICS[relic];
  return { title: name, text, badge: isRare && 'Rare', picture: <Medallion relic={relic} /> };
}

/** Whatever is to be chosen between two fights. */
export function Choices({ run, label, send }: { run: Run; label: string; send(move: Move): void }): ReactElement {
  const offers = movesOf(run).flatMap((move) => {
    if (isFightMove(move)) return [];
    const card =
      move.type === 'go'
        ? wayCard(run, move.way)
        : move.type === 'forge'
          ? forgeCard(run, move.stat)
          : relicCard(move.relic);
    return { ...card, take: () => send(move) };
  });
  return <Offers key={run.stage.kind} label={label} offers={offers} />;
}
