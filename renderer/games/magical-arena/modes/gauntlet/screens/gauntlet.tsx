import type { CSSProperties, ReactElement } from 'react';
import padlock from '~icons/game-icons/padlock';
import { counted } from '../../../../../core/words';
import { useObserved } from '../../../../../platform/observable';
import { freshSeed } from '../../../../../platform/seed';
import { playSound, SOUNDS } from '../../../../../platform/sound';
import { Button } from '../../../../../ui/components/button';
import { Icon } from '../../../../../ui/components/icon';
import { Screen } from '../../../../../ui/components/screen';
import { Stars } from '../../../../../ui/components/tally';
import { classes } from '../../../../../ui/format';
import { CHAMPIONS } from '../../../common/content/champions';
import { type Build, STATS } from '../../../common/rules/player';
import type { DuelSetup } from '../../../common/schema';
import { figureOf } from '../../../common/screens/art';
import { BuildFigures, StatName, Stepped } from '../../../common/screens/stat-field';
import { storedArena } from '../../../documents';
import { committed, facing, isReached, preparationOf, spending, starsAt } from '../rules/gauntlet';
import { POINTS_RULE } from '../text';

export function Gauntlet({ back, fight }: { back(): void; fight(setup: DuelSetup): void }): ReactElement {
  const progress = useObserved(storedArena);
  const preparation = preparationOf(progress);
  const { place, points, build, pointsLeft: left } = preparation;
  const { name, id, build: theirs, budget, weakness } = preparation.champion;
  const { championsBeaten } = progress;

  const spend = (stat: keyof Build, wanted: number): void =>
    void storedArena.change({ gauntlet: spending(progress, stat, wanted) });
  const commit = (): void => {
    const setup = committed(preparation, freshSeed());
    if (setup) fight(setup);
    else playSound(SOUNDS.refuse);
  };

  return (
    <Screen className="arena-setup arena-gauntlet" back={{ label: 'Back to the arena’s gates', go: back }}>
      <nav aria-label="Champions">
        {CHAMPIONS.map((champion, each) => (
          <Button
            key={champion.name}
            look="bare"
            className={classes(each < championsBeaten && 'beaten')}
            aria-label={`${each + 1}: ${isReached(progress, each) ? champion.name : 'not yet reached'}${each < championsBeaten ? `, beaten, ${counted(starsAt(progress, each), 'star')}` : ''}`}
            aria-current={each === place}
            disabled={!isReached(progress, each)}
            onClick={() => void storedArena.change({ gauntlet: facing(progress, each) })}
          >
            {isReached(progress, each) ? <img src={figureOf(champion.id)} alt="" /> : <Icon svg={padlock} />}
            {each < championsBeaten && <Stars earned={starsAt(progress, each)} />}
          </Button>
        ))}
      </nav>
      <section className="arena-entrant side-a" aria-label="Your build">
        <img src={figureOf('player-a')} alt="" />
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
                  style={{ '--filled': `${(100 * points[stat]) / budget}%` } as CSSProperties}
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
        <small>{POINTS_RULE}</small>
        <Button look={left > 0 ? 'plain' : 'primary'} aria-disabled={left > 0} onClick={commit}>
          {left > 0 ? 'Points still to spend' : 'Commit and fight'}
        </Button>
      </section>
      <section className="arena-entrant side-b" aria-label="The champion">
        <img key={id} src={figureOf(id)} alt="" className="mirrored" />
        <div className="panel">
          <h2>{name}</h2>
          <BuildFigures build={theirs} />
          <p>
            <b>Weakness:</b> {weakness}
          </p>
        </div>
      </section>
    </Screen>
  );
}
