import { type ReactElement, useState } from 'react';
import padlock from '~icons/game-icons/padlock';
import { at } from '../../../core/lists';
import { counted } from '../../../core/words';
import { useStored } from '../../../platform/documents';
import { freshSeed } from '../../../platform/seed';
import { playSound, SOUNDS } from '../../../platform/sound';
import { Button } from '../../../ui/components/button';
import { Icon } from '../../../ui/components/icon';
import { Screen } from '../../../ui/components/screen';
import { classes } from '../../../ui/format';
import { CHAMPIONS } from '../content/champions';
import { storedArena } from '../documents';
import { type Build, STATS } from '../rules/player';
import { BASE, buildFrom, PER_POINT, type Points, pointsIn, pointsSpent } from '../rules/spending';
import type { Bout } from '../rules/stored';
import { pictureOf } from './art';
import { StatName, Stepped } from './stat-field';

interface GauntletProps {
  /** A defeat that is being retried. */
  lastTry: Bout | undefined;
  back(): void;
  fight(bout: Bout): void;
}

export function Gauntlet({ lastTry, back, fight }: GauntletProps): ReactElement {
  const { championsBeaten } = useStored(storedArena);
  const [place, setPlace] = useState(lastTry?.champion ?? Math.min(championsBeaten, CHAMPIONS.length - 1));
  const [points, setPoints] = useState<Points>(pointsIn(lastTry?.a.build ?? BASE));
  const { name, figure, build: theirs, budget, weakness } = at(CHAMPIONS, place);
  const [build, left] = [buildFrom(points), budget - pointsSpent(points)];

  const spend = (stat: keyof Build, wanted: number): void =>
    setPoints({ ...points, [stat]: Math.max(0, Math.min(wanted, points[stat] + left)) });
  const commit = (): void => {
    if (left > 0) playSound(SOUNDS.refuse);
    else
      fight({ a: { name: 'The Challenger', build }, b: { name, build: theirs }, seed: freshSeed(), champion: place });
  };

  return (
    <Screen className="arena-setup arena-gauntlet" back={{ label: 'Back to the arena’s gates', go: back }}>
      <nav aria-label="Champions">
        {CHAMPIONS.map((champion, each) => (
          <Button
            key={champion.name}
            look="bare"
            className={classes(each < championsBeaten && 'beaten')}
            aria-label={`${each + 1}: ${each > championsBeaten ? 'not yet reached' : champion.name}${each < championsBeaten ? ', beaten' : ''}`}
            aria-current={each === place}
            disabled={each > championsBeaten}
            onClick={() => {
              setPlace(each);
              setPoints(pointsIn(BASE));
            }}
          >
            {each > championsBeaten ? <Icon svg={padlock} /> : <img src={pictureOf(champion.figure)} alt="" />}
          </Button>
        ))}
      </nav>
      <section className="arena-entrant side-a" aria-label="Your build">
        <img src={pictureOf('player-a')} alt="" />
        <div className="panel">
          <h2>Your build</h2>
          {STATS.map((stat) => (
            <Stepped key={stat} stat={stat} step={(by) => spend(stat, points[stat] + by)}>
              <label>
                <StatName stat={stat} /> <b>{build[stat]}</b>
                <input
                  type="range"
                  aria-label={`Points on ${stat}`}
                  aria-valuetext={`${build[stat]} ${stat}`}
                  data-first={stat === 'health' || undefined}
                  max={budget}
                  value={points[stat]}
                  onChange={({ target }) => spend(stat, target.valueAsNumber)}
                />
              </label>
            </Stepped>
          ))}
        </div>
      </section>
      <section className="arena-middle panel stack" aria-label="Points">
        <h1>The Gauntlet</h1>
        <p role="status">
          <b className="arena-points">{left}</b> of {counted(budget, 'point')} left
        </p>
        <small>
          A point buys {PER_POINT.health} health, 1 strength or 1 attack. The odds are shown once you commit.
        </small>
        <Button look={left > 0 ? 'plain' : 'primary'} aria-disabled={left > 0} onClick={commit}>
          {left > 0 ? 'Spend every point' : 'Commit and fight'}
        </Button>
      </section>
      <section className="arena-entrant side-b" aria-label="The champion">
        <img key={figure} src={pictureOf(figure)} alt="" className="mirrored" />
        <div className="panel">
          <h2>{name}</h2>
          <p className="arena-build">
            {STATS.map((stat) => (
              <span key={stat}>
                <b>{theirs[stat]}</b> <StatName stat={stat} />
              </span>
            ))}
          </p>
          <p>
            <b>Weakness:</b> {weakness}
          </p>
        </div>
      </section>
    </Screen>
  );
}
