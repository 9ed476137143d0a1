import type { ReactElement } from 'react';
import { useObserved } from '../../../../../platform/observable';
import { freshSeed } from '../../../../../platform/seed';
import { Button } from '../../../../../ui/components/button';
import { Stars } from '../../../../../ui/components/tally';
import { secondsText } from '../../../../../ui/format';
import { useFocusFirst } from '../../../../../ui/input/focus';
import { type Deal, dealBoard } from '../../../common/rules/deal';
import type { Result } from '../../../common/rules/round';
import { starsFor } from '../../../common/rules/solver';
import { CopyCode } from '../../../common/screens/copy-code';
import { Dragon, usePalette } from '../../../common/screens/pieces';
import type { Navigation } from '../../../common/steps';
import { storedLives, storedProgress } from '../../../documents';
import type { Clock } from '../schema';
import { BEST_TIME, causeText, HEADLINES, scoreText } from '../text';
import { Hearts } from './hearts';

interface ResultProps {
  deal: Deal;
  clock: Clock;
  result: Result;
  /** Undefined until the solver has it. */
  par: number | undefined;
}

export function ResultCard({ deal, clock, result, par, go }: ResultProps & Navigation): ReactElement {
  const { left } = useObserved(storedLives);
  const palette = usePalette();
  const card = useFocusFirst();

  const won = result.outcome.kind === 'cleared';
  const canPlayOn = left > 0;
  const { board } = deal;
  return (
    <section ref={card} className={won ? 'boom-result won' : 'boom-result'} aria-label="Result">
      <Dragon mood={won ? 'cheering' : 'sulking'} />
      <div className="panel stack">
        <h1>{HEADLINES[result.outcome.kind]}</h1>
        {won ? (
          <Score deal={deal} clock={clock} result={result} par={par} />
        ) : (
          <p role="alert">{causeText(result, palette)}</p>
        )}
        {!won && <Hearts left={left} />}
        <div className="row">
          {canPlayOn && (
            <Button look="primary" first onClick={() => go({ type: 'play', deal: dealBoard(deal.level, freshSeed()) })}>
              Next board
            </Button>
          )}
          <Button look={canPlayOn ? 'plain' : 'primary'} first={!canPlayOn} onClick={() => go({ type: 'onward' })}>
            {canPlayOn ? 'Change level' : 'Continue'}
          </Button>
        </div>
        <div className="row">
          {!(won && result.shotsFired === par) && (
            <Button look="small" onClick={() => go({ type: 'practise', board, showMe: true })}>
              {won ? 'Show me par' : 'Show me how'}
            </Button>
          )}
          <Button look="small" onClick={() => go({ type: 'practise', board })}>
            Practise this board
          </Button>
          <CopyCode board={board} />
        </div>
      </div>
    </section>
  );
}

function Score({ deal, clock, result, par }: ResultProps): ReactElement {
  const progress = useObserved(storedProgress);
  const stars = par === undefined ? 0 : starsFor(result.shotsFired, par);

  const isBest = progress.records[clock][deal.level]?.bestMs === result.elapsedMs;
  return (
    <>
      <Stars earned={stars} />
      <p role="status">
        {scoreText(result.shotsFired, secondsText(result.elapsedMs), par)} <b>{isBest && BEST_TIME}</b>
      </p>
    </>
  );
}
