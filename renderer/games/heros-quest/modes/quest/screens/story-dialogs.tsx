import './story-dialogs.css';
import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { RunSummary } from '../../../../../ui/components/run-summary';
import { dailyResultOf } from '../rules/daily';
import { summaryOf } from '../rules/records';
import type { Journey } from '../schema';
import { dailyAdvice, dailyEndingTitle, dailyText } from '../text/daily';
import { defeatText, endingOf } from '../text/ending';
import { portraitOf, sceneOf } from './art';
import { JourneyTable } from './journey-summary';

interface EndingProps {
  journey: Journey;
  leave(): void;
}

export function JourneyEnding({ journey, leave }: EndingProps): ReactElement {
  const summary = summaryOf(journey);
  const { title, paragraphs } = endingOf(journey);
  const done = (
    <Button look="primary" first onClick={leave}>
      Done
    </Button>
  );
  return (
    <Dialog title={title} className="wide journey-ending" onClose={leave} actions={done}>
      <article className="journey-page">
        {summary.victor ? (
          <img src={sceneOf(`ending-${summary.victor}`)} alt="" className="scene" />
        ) : (
          <img src={portraitOf(summary)} alt="" />
        )}
        <div>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
        <JourneyTable summary={summary} />
      </article>
    </Dialog>
  );
}

export function DailyEnding({ journey, leave, again }: EndingProps & { again(): void }): ReactElement {
  const result = dailyResultOf(journey);
  const actions = (
    <>
      <Button look={result.isWon ? 'primary' : 'plain'} first={result.isWon} onClick={leave}>
        To the calendar
      </Button>
      <Button look={result.isWon ? 'plain' : 'primary'} first={!result.isWon} onClick={again}>
        Fight it again
      </Button>
    </>
  );
  const figure = portraitOf(result.isWon ? { victor: 'barbarian', slayer: null } : summaryOf(journey));
  return (
    <Dialog title={dailyEndingTitle(result.isWon)} className="wide journey-ending" onClose={leave} actions={actions}>
      <RunSummary figure={figure} isWin={result.isWon} headline={dailyText(result)}>
        {!result.isWon && <p>{defeatText(journey)}</p>}
        <p>{dailyAdvice(result)}</p>
      </RunSummary>
    </Dialog>
  );
}
