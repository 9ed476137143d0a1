import type { ReactElement } from 'react';
import { useObserved } from '../../../platform/observable';
import { useGarbageCollection } from '../../../platform/tidying';
import { Button } from '../../../ui/components/button';
import { Screen } from '../../../ui/components/screen';
import { clockText } from '../../../ui/format';
import { COLOURS } from '../common/rules/board-parts';
import { Balloon, Dragon } from '../common/screens/pieces';
import type { Navigation } from '../common/steps';
import { storedLives } from '../documents';
import { RoadCard } from '../modes/lantern-road/screens/road-card';
import { waitMsOf } from '../modes/timed/rules/lives';
import { Hearts } from '../modes/timed/screens/hearts';
import { LOCKOUT, TIMED_INVITATION, UNTIMED } from '../modes/timed/text';
import { FreeModes } from './free-modes';

export function MainMenu({ go, goHome }: Navigation & { goHome(): void }): ReactElement {
  useGarbageCollection();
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
          <p>{TIMED_INVITATION}</p>
          <Button look="primary" first onClick={() => go({ type: 'onward' })}>
            Start
          </Button>
          <small>{UNTIMED}</small>
          <FreeModes go={go} />
        </div>
      </div>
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
        <p>{LOCKOUT.until}</p>
        <p className="boom-clock" role="timer">
          {clockText(waitMs)}
        </p>
        <p>{LOCKOUT.meanwhile}</p>
        <FreeModes go={go} />
      </div>
    </Screen>
  );
}
