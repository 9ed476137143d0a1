import { type ReactElement, useMemo, useState } from 'react';
import { at } from '../../../../../../core/lists';
import { grouped } from '../../../../../../core/words';
import { useJob } from '../../../../../../platform/jobs';
import { Icon } from '../../../../../../ui/components/icon';
import { type Offer, Offers } from '../../../../../../ui/components/offers';
import { STATS } from '../../../../common/rules/player';
import { figureOf } from '../../../../common/screens/art';
import { STAT_ICONS } from '../../../../common/screens/stat-field';
import type { Forecast } from '../../bots/forecast';
import { FOES } from '../../content/champions';
import { PRIDE } from '../../content/tower';
import { TWISTS } from '../../content/twists';
import { foeBuildOf, isProud } from '../../rules/climber';
import type { Move } from '../../rules/moves';
import { foeOn, isTopFloor } from '../../rules/run';
import type { Run, Way } from '../../schema';
import { headingOf } from '../../text/climb';
import { beyondText, FORECASTING, forecastText, twistsTitle, wayTitle } from '../../text/stops';
import { forecastJob } from '../../workers/jobs';
import { STOP_ICONS } from '../icons';
import { TraitText } from '../relics';

function Champion({ run, way }: { run: Run; way: Way }): ReactElement {
  const build = foeBuildOf(run, foeOn(way));
  return (
    <>
      <span className="row">
        <b>{beyondText(way)}</b>{' '}
        {STATS.map((stat) => (
          <span key={stat}>
            <Icon svg={STAT_ICONS[stat]} /> {grouped(build[stat])} <span className="unseen">{stat}</span>{' '}
          </span>
        ))}
      </span>
      <TraitText trait={FOES[way.champion].rule} />{' '}
    </>
  );
}

/** Below the ways, for the one that is pointed at. With large text that would be out of view, so each card has its own. */
function Twists({ run, way: { champion } }: { run: Run; way: Way }): ReactElement {
  const traits = [...FOES[champion].twists.map((twist) => TWISTS[twist]), ...(isProud(run) ? [PRIDE] : [])];
  return (
    <span className="ascent-twists">
      <b>{twistsTitle(champion)}</b>
      {traits.map((trait) => (
        <TraitText key={trait.name} trait={trait} />
      ))}
    </span>
  );
}

function offerOf(run: Run, way: Way, forecast: Forecast | undefined): Omit<Offer, 'take'> {
  const title = wayTitle(run, way);
  const icon = <Icon svg={STOP_ICONS[way.stop]} />;
  const outlook = (
    <i className={forecast && forecast.wins < forecast.fights ? 'error' : 'ascent-forecast'}>
      {forecast ? forecastText(way, forecast) : FORECASTING}
    </i>
  );
  // There every way leads to one champion, who is shown beside them.
  if (isTopFloor(run)) return { title, picture: <span className="ascent-medallion">{icon}</span>, text: outlook };
  return {
    title,
    picture: (
      <span className="ascent-way">
        <img src={figureOf(way.champion)} alt="" className="mirrored" />
        {icon}
      </span>
    ),
    text: (
      <span className="ascent-foe">
        <Champion run={run} way={way} />
        <Twists run={run} way={way} />
        {outlook}
      </span>
    ),
  };
}

/** The three ways up: what is on each, who is beyond it, and how that fight is likely to go. */
export function Ways({ run, ways, send }: { run: Run; ways: Way[]; send(move: Move): void }): ReactElement {
  const { output: forecasts } = useJob(
    forecastJob,
    useMemo(() => ({ climber: run, ways }), [run, ways]),
  );
  const [pointedAt, setPointedAt] = useState(0);
  const offers = ways.map((way, nth) => ({
    ...offerOf(run, way, forecasts?.[nth]),
    point: () => setPointedAt(nth),
    take: () => send({ type: 'go', way }),
  }));
  return (
    <>
      <Offers label={headingOf(run)} offers={offers} />
      {!isTopFloor(run) && (
        <p className="ascent-pointed-at panel" aria-live="polite">
          <Twists run={run} way={at(ways, pointedAt)} />
        </p>
      )}
    </>
  );
}
