import type { ReactElement } from 'react';
import { useObserved } from '../../../../../platform/observable';
import { Button } from '../../../../../ui/components/button';
import { Screen } from '../../../../../ui/components/screen';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { Dragon } from '../../../common/screens/pieces';
import type { Navigation } from '../../../common/steps';
import { storedLives } from '../../../documents';
import { livesText } from '../text';
import { Hearts } from './hearts';

export function Ready({ go }: Navigation): ReactElement {
  const { left } = useObserved(storedLives);
  useHelpTopic('timed');
  return (
    <Screen className="boom-menu" back={{ label: 'Main menu', go: () => go({ type: 'back' }) }}>
      <div className="panel stack">
        <h1 className="title">Ready?</h1>
        <Hearts left={left} />
        <p>{livesText(left)}</p>
        <Button look="primary" first onClick={() => go({ type: 'onward' })}>
          Choose a level
        </Button>
      </div>
      <Dragon mood="watching" />
    </Screen>
  );
}
