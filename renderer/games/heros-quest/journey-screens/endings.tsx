import type { ReactElement } from 'react';
import { Button } from '../../../ui/components/button';
import { Dialog } from '../../../ui/components/dialog';
import { RunSummary } from '../../../ui/components/run-summary';
import { GLORY } from '../content/lands';
import { dailyResultOf } from '../journey/daily';
import { landOf } from '../journey/journey';
import { encounterOf } from '../journey/moves';
import { summaryOf } from '../journey/records';
import type { Journey } from '../journey/stored';
import { figureOf } from '../screens/art';
import { JourneySummary } from './journey-summary';
import { dailyText } from './wording';

interface EndingProps {
  journey: Journey;
  leave(): void;
}

export function JourneyEnding({ journey, leave }: EndingProps): ReactElement {
  const summary = summaryOf(journey);
  const again = (
    <Button look="primary" first onClick={leave}>
      Journey again
    </Button>
  );
  return (
    <Dialog
      title={summary.victor ? 'The Quest is over' : 'The party has fallen'}
      className="wide"
      onClose={leave}
      actions={again}
    >
      <JourneySummary summary={summary} />
    </Dialog>
  );
}

export function DailyEnding({ journey, leave, again }: EndingProps & { again(): void }): ReactElement {
  const result = dailyResultOf(journey);
  const foe = encounterOf(journey)?.monsters[0]?.kind ?? landOf(journey).boss;
  const actions = (
    <>
      <Button look="primary" first onClick={leave}>
        To the calendar
      </Button>
      <Button onClick={again}>Fight it again</Button>
    </>
  );
  return (
    <Dialog
      title={result.isWon ? 'The day is won' : 'The party has fallen'}
      className="wide"
      onClose={leave}
      actions={actions}
    >
      <RunSummary
        figure={figureOf(result.isWon ? 'barbarian' : foe, 'strike')}
        isWin={result.isWon}
        headline={dailyText(result)}
      >
        <p>
          {result.isWon
            ? `A rescue adds ${GLORY.rescue} to the party’s glory, daring adds ${GLORY.daring}, and a fall costs ${-GLORY.fall}. The calendar keeps your best.`
            : 'Every monster shows its next move. Guard whoever cannot take it, and fell the worst of them first.'}
        </p>
      </RunSummary>
    </Dialog>
  );
}
