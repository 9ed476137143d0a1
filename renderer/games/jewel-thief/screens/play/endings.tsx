import './cards.css';
import { type KeyboardEvent, type ReactElement, useRef } from 'react';
import caught from '../../../../../assets/art/jewel-thief/caught.svg';
import { grouped } from '../../../../core/words';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { Dialog } from '../../../../ui/components/dialog';
import { Facts } from '../../../../ui/components/facts';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { storedProgress } from '../../documents';
import { featsWith } from '../../rules/progress/progress';
import { reviewOf } from '../../rules/progress/review';
import type { Verdict } from '../../rules/progress/score';
import type { Situation } from '../../rules/state';
import { CHECKPOINT } from '../../session/save-store';
import { missedText } from '../../text/records';
import { endingPicture } from '../../world/picture-names';
import { FeatsList } from '../feats';
import { lookOf } from '../looks';
import { usePicture } from '../use-picture';
import type { Click } from './click';

const signed = (points: number): string => points.toLocaleString('en', { signDisplay: 'exceptZero' }).replace('-', '−');

function rowOf({ name, count, points }: Verdict['parts'][number]): [string, string] {
  if (count === 0) return [name, 'none'];
  return [count === null ? name : `${name} (${count})`, signed(points)];
}

interface VictoryProps {
  world: string;
  now: Situation;
  verdict: Verdict;
  click: Click;
  leave(): void;
  onClose(): void;
}

export function Victory({ world, now, verdict, click, leave, onClose }: VictoryProps): ReactElement {
  const { rank, text, score, parts } = verdict;
  const picture = usePicture(world, endingPicture(rank));
  const review = reviewOf(now);
  const feats = featsWith(useObserved(storedProgress), world, rank, review);
  const missed = review.loot.filter(({ found }) => !found).map(({ name }) => name);
  const finish = useRef<HTMLButtonElement>(null);
  const leadOn = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    finish.current?.focus();
  };
  const actions = (
    <>
      <Button ref={finish} look="primary" first={padIsInHand.value} onClick={leave}>
        Finish
      </Button>
      <Button onClick={() => click('restart', { type: 'restart' })}>Play again</Button>
      <Button onClick={onClose}>Read back</Button>
    </>
  );
  return (
    <Dialog title="The job is done" className="wide" onClose={onClose} actions={actions}>
      {/* The focus starts on the text, so that keys typed ahead cannot dismiss it unread. A gamepad types nothing ahead. */}
      <article className="thief-ending" tabIndex={-1} data-first onKeyDown={leadOn}>
        <div className="centred">
          <img src={lookOf(world).stone} alt="" />
          <small>Your rank</small>
          <h3>{rank}</h3>
          <Facts rows={[...parts.map(rowOf), ['Score', grouped(score)]]} />
          {missed.length > 0 && <small dir="auto">{missedText(missed)}</small>}
        </div>
        <div className="stack">
          {picture && <img className="thief-picture" src={picture} alt="" />}
          <p dir="auto">{text}</p>
          <FeatsList feats={feats} />
        </div>
      </article>
    </Dialog>
  );
}

/** A job has no saves to open. */
export function Defeat({ click, openSaves }: { click: Click; openSaves?(): void }): ReactElement {
  return (
    <section className="thief-puzzle thief-defeat" aria-label="Defeat">
      <img src={caught} alt="" />
      <div>
        <h2>The job is over</h2>
        <div className="thief-at-hand">
          <Button onClick={() => click('undo', { type: 'undo' })}>Undo</Button>
          {openSaves && (
            <>
              <Button onClick={() => click('load checkpoint', { type: 'load', name: CHECKPOINT })}>
                Last checkpoint
              </Button>
              <Button onClick={openSaves}>Load a save</Button>
            </>
          )}
          <Button onClick={() => click('restart', { type: 'restart' })}>Restart</Button>
        </div>
      </div>
    </section>
  );
}
