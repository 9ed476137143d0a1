import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { RunSummary } from '../../../../../ui/components/run-summary';
import { dailyResultOf } from '../rules/daily';
import { landOf } from '../rules/journey';
import { monsterFightOf } from '../rules/moves';
import { summaryOf } from '../rules/records';
import type { Journey } from '../schema';
import { dailyAdvice, dailyText } from '../text/story';
import { figureOf } from './art';
import { JourneySummary } from './journey-summary';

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
  const foe = monsterFightOf(journey)?.monsters[0]?.kind ?? landOf(journey).boss;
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
        <p>{dailyAdvice(result)}</p>
      </RunSummary>
    </Dialog>
  );
}
