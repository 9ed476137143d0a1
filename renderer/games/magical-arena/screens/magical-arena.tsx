import './die.css';
import './arena.css';
import { type ReactElement, useState } from 'react';
import { useStored } from '../../../platform/documents';
import { Button } from '../../../ui/components/button';
import { Backdrop, Screen } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { CHAMPIONS } from '../content/champions';
import { storedArena } from '../documents';
import type { Bout } from '../rules/stored';
import { pictureOf } from './art';
import { DuelForm } from './duel-form';
import { FightScreen } from './fight-screen';
import { Gauntlet } from './gauntlet';

type Place =
  | { name: 'menu' | 'duel' }
  | { name: 'gauntlet'; lastTry?: Bout }
  | { name: 'fight'; bout: Bout; turnsShown: number; key: number };

export default function MagicalArena({ goHome }: GameProps): ReactElement {
  const { unfinished, championsBeaten } = useStored(storedArena);
  const [place, setPlace] = useState<Place>(unfinished ? { name: 'fight', ...unfinished, key: 0 } : { name: 'menu' });
  const showMenu = (): void => setPlace({ name: 'menu' });
  const fight = (bout: Bout, turnsShown = 0): void => {
    void storedArena.change({ unfinished: { bout, turnsShown } });
    setPlace({ name: 'fight', bout, turnsShown, key: 'key' in place ? place.key + 1 : 0 });
  };
  const next = CHAMPIONS[championsBeaten];

  return (
    <div className="arena">
      <Backdrop art={pictureOf('colosseum')} />
      {place.name === 'menu' && (
        <Screen className="arena-menu" back={{ label: 'Back to the hall', go: goHome }}>
          <h1 className="title">Magical Arena</h1>
          <div className="row">
            <Button
              look="bare"
              className="card panel"
              first={!unfinished}
              onClick={() => setPlace({ name: 'gauntlet' })}
            >
              <span>
                <img src={pictureOf(next?.figure ?? 'laurel')} alt="" />
              </span>
              <b>The Gauntlet</b>{' '}
              {next
                ? `Champion ${championsBeaten + 1} of ${CHAMPIONS.length} is waiting.`
                : 'All ten are beaten. Fight any again.'}
            </Button>
            <Button look="bare" className="card panel" onClick={() => setPlace({ name: 'duel' })}>
              <span>
                <img src={pictureOf('player-a')} alt="" />
                <img src={pictureOf('player-b')} alt="" className="mirrored" />
              </span>
              <b>Duel</b> Any two fighters, with exact odds.
            </Button>
          </div>
          {unfinished && (
            <Button look="primary" first onClick={() => fight(unfinished.bout, unfinished.turnsShown)}>
              Continue the fight
            </Button>
          )}
        </Screen>
      )}
      {place.name === 'duel' && <DuelForm back={showMenu} fight={fight} />}
      {place.name === 'gauntlet' && <Gauntlet lastTry={place.lastTry} back={showMenu} fight={fight} />}
      {place.name === 'fight' && (
        <FightScreen
          key={place.key}
          bout={place.bout}
          turnsAtStart={place.turnsShown}
          fight={fight}
          back={showMenu}
          prepare={(lastTry) =>
            setPlace(place.bout.champion === null ? { name: 'duel' } : { name: 'gauntlet', lastTry })
          }
        />
      )}
    </div>
  );
}
