import './die.css';
import './arena.css';
import { type ReactElement, useState } from 'react';
import { grouped } from '../../../core/words';
import { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { Button } from '../../../ui/components/button';
import { type Question, useConfirm } from '../../../ui/components/confirm-dialog';
import { Backdrop, Screen } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { CHAMPIONS } from '../content/champions';
import type { Bout, FightSnapshot } from '../contract';
import { storedArena } from '../documents';
import { fightMode } from '../modes';
import type { FightSession } from '../session/fight';
import { pictureOf } from './art';
import { DuelForm } from './duel-form';
import { FightScreen } from './fight-screen';
import { Gauntlet } from './gauntlet';
import { namesIn } from './wording';

type Place = 'menu' | 'duel' | 'gauntlet' | Host<FightSession>;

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
  const { unfinished, lastFinished, championsBeaten } = useObserved(storedArena);
  const [place, setPlace] = useState<Place>(() => (resumes && Host.resume(fightMode)) || 'menu');
  const [confirm, question] = useConfirm();
  const showMenu = (): void => setPlace('menu');
  const fight = (bout: Bout): void =>
    confirm(questionBeforeReplacing(unfinished), () =>
      setPlace(underWay(Host.begin(fightMode, { bout, turnsShown: 0 }))),
    );
  const next = CHAMPIONS[championsBeaten];

  return (
    <div className="arena">
      <Backdrop art={pictureOf('colosseum')} />
      {place === 'menu' && (
        <Screen className="arena-menu" back={{ label: 'Back to the hall', go: goHome }}>
          <h1 className="title">Magical Arena</h1>
          <div className="row">
            <Button look="bare" className="card panel" first={!unfinished} onClick={() => setPlace('gauntlet')}>
              <span>
                <img src={pictureOf(next?.figure ?? 'laurel')} alt="" />
              </span>
              <b>The Gauntlet</b>{' '}
              {next
                ? `Champion ${championsBeaten + 1} of ${CHAMPIONS.length} is waiting.`
                : 'All ten are beaten. Fight any again.'}
            </Button>
            <Button look="bare" className="card panel" onClick={() => setPlace('duel')}>
              <span>
                <img src={pictureOf('player-a')} alt="" />
                <img src={pictureOf('player-b')} alt="" className="mirrored" />
              </span>
              <b>Duel</b> Any two fighters, with exact odds.
            </Button>
          </div>
          <div className="row">
            {unfinished && (
              <Button look="primary" first onClick={() => setPlace(Host.resume(fightMode) ?? 'menu')}>
                Continue the fight
              </Button>
            )}
            {lastFinished && (
              <Button onClick={() => setPlace(Host.review(fightMode, lastFinished))}>See the last fight</Button>
            )}
          </div>
        </Screen>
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
