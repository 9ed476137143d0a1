import { type ReactElement, useMemo } from 'react';
import { useJob } from '../../../../../../platform/jobs';
import { Icon } from '../../../../../../ui/components/icon';
import { type Offer, Offers } from '../../../../../../ui/components/offers';
import { STATS } from '../../../../common/rules/player';
import { figureOf } from '../../../../common/screens/art';
import { StatName } from '../../../../common/screens/stat-field';
import { FOES } from '../../content/champions';
import { TWISTS } from '../../content/twists';
import { foeBuildOf, healthOf, restFor } from '../../rules/climber';
import type { Move } from '../../rules/moves';
import { foeOn } from '../../rules/run';
import type { Run, Way } from '../../schema';
import { headingOf, midSentence } from '../../text/climb';
import { FORECASTING, forecastText, wayTitle } from '../../text/stops';
import { forecastJob } from '../../workers/jobs';
import { STOP_ICONS } from '../icons';
import { TraitText } from '../relics';

/** The three ways up: what is on each, who is beyond it, and what that fight is likely to cost. */
export function Ways({ run, ways, send }: { run: Run; ways: Way[]; send(move: Move): void }): ReactElement {
  const { output: forecasts } = useJob(
    forecastJob,
    useMemo(() => ({ climber: run, foes: ways.map(foeOn) }), [run, ways]),
  );
  const offers = ways.map((way, nth): Offer => {
    const [{ name, rule, twists }, build, forecast] = [
      FOES[way.champion],
      foeBuildOf(run, foeOn(way)),
      forecasts?.[nth],
    ];
    const health = healthOf(run) + (way.stop === 'rest' ? restFor(run) : 0);
    return {
      title: wayTitle(run, way),
      tip: twists.map((twist) => `${TWISTS[twist].name}: ${TWISTS[twist].text}`).join(' '),
      picture: (
        <span className="ascent-way">
          <img src={figureOf(way.champion)} alt="" className="mirrored" />
          <Icon svg={STOP_ICONS[way.stop]} />
        </span>
      ),
      text: (
        <span className="ascent-foe">
          <b>{`${way.stop === 'crown' ? 'Crowned:' : 'Then'} ${midSentence(name)}`}</b>{' '}
          <span className="row">
            {STATS.map((stat) => (
              <span key={stat}>
                <StatName stat={stat} /> <b>{build[stat]}</b>{' '}
              </span>
            ))}
          </span>
          <TraitText trait={rule} /> <span>Twists: {twists.map((twist) => TWISTS[twist].name).join(', ')}.</span>{' '}
          <i className={forecast && forecast.most >= health ? 'error' : 'ascent-forecast'}>
            {forecast ? forecastText(forecast, health) : FORECASTING}
          </i>
        </span>
      ),
      take: () => send({ type: 'go', way }),
    };
  });
  return <Offers label={headingOf(run)} offers={offers} />;
}
