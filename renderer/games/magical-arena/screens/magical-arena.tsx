import './die.css';
import './arena.css';
import { type ReactElement, useState } from 'react';
import { grouped } from '../../../core/words';
import { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { Button } from '../../../ui/components/button';
import { type Question, useConfirm } from '../../../ui/components/confirm-dialog';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { ClimbScreen } from '../ascent-screens/climb-screen';
import { Gate } from '../ascent-screens/gate';
import type { Bout, FightSnapshot } from '../contract';
import { storedArena } from '../documents';
import { climbMode, fightMode } from '../modes';
import type { ClimbSession } from '../session/climb';
import type { FightSession } from '../session/fight';
import { pictureOf } from './art';
import { DuelForm } from './duel-form';
import { FightScreen } from './fight-screen';
import { Gauntlet } from './gauntlet';
import { type Door, Menu } from './menu';
import { namesIn } from './wording';

type Place = 'menu' | Door | Host<FightSession> | { climb: Host<ClimbSession> };

function whereLeftOff(): Place {
  const climb = Host.resume(climbMode);
  return Host.resume(fightMode) ?? (climb ? { climb } : 'menu');
}

function questionBeforeReplacing(unfinished: FightSnapshot | null): Question | null {
  if (!unfinished) return null;
  const { a, b } = namesIn(unfinished.bout);
  return {
    title: 'Give up the unfinished fight?',
    text: `${a} and ${b} stand at turn ${grouped(unfinished.turnsShown + 1)}. A new fight ends theirs for good.`,
    yes: 'Start the new fight',
    no: 'Keep it',
  };
}

/** A stalemate is a draw before a die is thrown, so there is nothing to wait for. */
function underWay(host: Host<FightSession>): Host<FightSession> {
  if (host.value.result) host.send({ type: 'skip' });
  return host;
}

export default function MagicalArena({ goHome, resumes }: GameProps): ReactElement {
  const { unfinished, lastFinished } = useObserved(storedArena);
  const [place, setPlace] = useState<Place>(() => (resumes ? whereLeftOff() : 'menu'));
  const [confirm, question] = useConfirm();
  const showMenu = (): void => setPlace('menu');
  const fight = (bout: Bout): void =>
    confirm(questionBeforeReplacing(unfinished), () =>
      setPlace(underWay(Host.begin(fightMode, { bout, turnsShown: 0 }))),
    );

  return (
    <div className="arena">
      <Backdrop art={pictureOf('colosseum')} />
      {place === 'menu' && (
        <Menu goHome={goHome} open={setPlace}>
          {unfinished && (
            <Button look="primary" first onClick={() => setPlace(Host.resume(fightMode) ?? 'menu')}>
              Continue the fight
            </Button>
          )}
          {lastFinished && (
            <Button onClick={() => setPlace(Host.review(fightMode, lastFinished))}>See the last fight</Button>
          )}
        </Menu>
      )}
      {place === 'ascent' && <Gate back={showMenu} climb={(climb) => setPlace({ climb })} />}
      {typeof place === 'object' && 'climb' in place && (
        <ClimbScreen key={place.climb.key} host={place.climb} back={showMenu} again={() => setPlace('ascent')} />
      )}
      {place === 'duel' && <DuelForm back={showMenu} fight={fight} />}
      {place === 'gauntlet' && <Gauntlet back={showMenu} fight={fight} />}
      {place instanceof Host && (
        <FightScreen
          key={place.key}
          host={place}
          fight={fight}
          back={showMenu}
          prepare={() => setPlace(place.value.bout.champion === null ? 'duel' : 'gauntlet')}
        />
      )}
      {question}
    </div>
  );
}
