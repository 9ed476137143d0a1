import './menus.css';
import './round.css';
import { type CSSProperties, type ReactElement, use, useState } from 'react';
import lantern from '../../../../assets/art/dragon-boom/lantern.svg';
import sky from '../../../../assets/art/dragon-boom/sky.svg';
import { range } from '../../../core/lists';
import { useStored } from '../../../platform/documents';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { storedLives, storedProgress, useLives } from '../documents';
import { encodeBoard } from '../rules/board-code';
import { nextScreen, type Screen, type Step } from '../rules/flow';
import { livesAt } from '../rules/lives';
import { sceneReady } from '../scene/stage';
import { LevelSelect } from './level-select';
import { Lockout, MainMenu, Ready } from './menus';
import { Practice } from './practice';
import { TimedRound } from './timed-round';

const LANTERNS = 7;

export default function DragonBoom({ goHome }: GameProps): ReactElement {
  // Phaser boots behind the door, so that no round has to wait for it.
  use(sceneReady);
  const { knowsTheRule } = useStored(storedProgress);
  const lives = useLives();
  const returning = lives.left > 0 ? 'level-select' : 'lockout';
  const [screen, setScreen] = useState<Screen>({ name: knowsTheRule ? returning : 'main-menu' });
  const [roundsBegun, setRoundsBegun] = useState(0);

  const go = (step: Step): void => {
    const livesNow = livesAt(storedLives.value, Date.now());
    setScreen((current) => nextScreen(current, step, livesNow));
    if (step.type === 'play') setRoundsBegun(roundsBegun + 1);
  };
  if (screen.name === 'lockout' && lives.left > 0) setScreen({ name: 'ready' });

  return (
    <>
      <Backdrop art={sky}>
        {range(LANTERNS).map((place) => (
          <img
            key={place}
            className="boom-lantern"
            src={lantern}
            alt=""
            style={{ '--place': place } as CSSProperties}
          />
        ))}
      </Backdrop>
      {screen.name === 'main-menu' && <MainMenu go={go} goHome={goHome} />}
      {screen.name === 'ready' && <Ready go={go} />}
      {screen.name === 'level-select' && <LevelSelect go={go} />}
      {screen.name === 'lockout' && <Lockout go={go} />}
      {screen.name === 'practice' && (
        <Practice key={encodeBoard(screen.board)} start={screen.board} showMe={screen.showMe} go={go} />
      )}
      {'deal' in screen && (
        <TimedRound key={roundsBegun} deal={screen.deal} result={'result' in screen ? screen.result : null} go={go} />
      )}
    </>
  );
}
