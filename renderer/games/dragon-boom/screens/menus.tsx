import type { ReactElement } from 'react';
import { counted } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Button } from '../../../ui/components/button';
import { Screen } from '../../../ui/components/screen';
import { clockText } from '../../../ui/format';
import { storedLives } from '../documents';
import { COLOURS } from '../rules/board';
import type { Step } from '../rules/flow';
import { waitMsOf } from '../rules/lives';
import { FreeModes } from './free-modes';
import { Balloon, Dragon, Hearts } from './pieces';
import { RoadCard } from './road-card';

export interface Navigation {
  go(step: Step): void;
}

export function MainMenu({ go, goHome }: Navigation & { goHome(): void }): ReactElement {
  return (
    <Screen className="boom-menu" back={{ label: 'Back to the hall', go: goHome }}>
      <div className="boom-invitation">
        <Dragon mood="cheering" />
        <RoadCard go={go} />
      </div>
      <div className="stack">
        <div className="boom-bunch">
          {COLOURS.map((colour) => (
            <Balloon key={colour} colour={colour} />
          ))}
        </div>
        <h1 className="title">Dragon Boom</h1>
        <div className="panel stack">
          <h2>Against the clock</h2>
          <p>Every dart flies once. Burst every balloon before time runs out.</p>
          <Button look="primary" first onClick={() => go({ type: 'onward' })}>
            Start
          </Button>
          <FreeModes go={go} />
        </div>
      </div>
    </Screen>
  );
}

export function Ready({ go }: Navigation): ReactElement {
  const { left } = useObserved(storedLives);
  return (
    <Screen className="boom-menu" back={{ label: 'Main menu', go: () => go({ type: 'back' }) }}>
      <div className="panel stack">
        <h1 className="title">Ready?</h1>
        <Hearts left={left} />
        <p>
          You have {counted(left, 'life', 'lives')}. A lost round costs one, and when the last is gone the dragon naps
          for an hour.
        </p>
        <Button look="primary" first onClick={() => go({ type: 'onward' })}>
          Choose a level
        </Button>
      </div>
      <Dragon mood="watching" />
    </Screen>
  );
}

export function Lockout({ go }: Navigation): ReactElement {
  const waitMs = waitMsOf(useObserved(storedLives));
  return (
    <Screen className="boom-menu" back={{ label: 'Main menu', go: () => go({ type: 'back' }) }}>
      <div className="boom-invitation">
        <Dragon mood="sulking" />
        <RoadCard go={go} first />
      </div>
      <div className="panel stack">
        <h1>Out of lives</h1>
        <Hearts left={0} />
        <p>Three new lives arrive in</p>
        <p className="boom-clock" role="timer">
          {clockText(waitMs)}
        </p>
        <p>The wait goes on while the game is closed. The road needs no lives, nor do these:</p>
        <FreeModes go={go} />
      </div>
    </Screen>
  );
}
