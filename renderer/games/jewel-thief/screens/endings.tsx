import type { ReactElement } from 'react';
import caught from '../../../../assets/art/jewel-thief/caught.svg';
import jewel from '../../../../assets/art/jewel-thief/jewel.svg';
import { grouped } from '../../../core/words';
import { Button } from '../../../ui/components/button';
import { Dialog } from '../../../ui/components/dialog';
import { Facts } from '../../../ui/components/facts';
import type { Verdict } from '../rules/score';
import { CHECKPOINT } from '../session/save-store';
import type { Click } from './click';

const signed = (points: number): string => points.toLocaleString('en', { signDisplay: 'exceptZero' }).replace('-', '−');

interface VictoryProps {
  verdict: Verdict;
  click: Click;
  leave(): void;
  onClose(): void;
}

export function Victory({ verdict: { rank, text, score, parts }, click, leave, onClose }: VictoryProps): ReactElement {
  const actions = (
    <>
      <Button look="primary" onClick={leave}>
        Finish
      </Button>
      <Button onClick={() => click('restart', { type: 'restart' })}>Play again</Button>
      <Button onClick={onClose}>Read back</Button>
    </>
  );
  return (
    <Dialog title="The job is done" className="wide" onClose={onClose} actions={actions}>
      {/* The focus starts on the text, so that keys typed ahead cannot dismiss it unread. */}
      <div className="thief-ending" tabIndex={-1} data-first>
        <div className="centred">
          <img src={jewel} alt="" />
          <small>Your rank</small>
          <h3>{rank}</h3>
        </div>
        <div className="stack">
          <p dir="auto">{text}</p>
          <Facts
            rows={[
              ...parts.map(
                ({ name, count, points }) => [count === null ? name : `${name}: ${count}`, signed(points)] as const,
              ),
              ['Score', grouped(score)],
            ]}
          />
        </div>
      </div>
    </Dialog>
  );
}

export function Defeat({ click, openSaves }: { click: Click; openSaves(): void }): ReactElement {
  return (
    <section className="thief-puzzle thief-defeat" aria-label="Defeat">
      <img src={caught} alt="" />
      <div>
        <h2>The job is over</h2>
        <div className="thief-at-hand">
          <Button onClick={() => click('undo', { type: 'undo' })}>Undo</Button>
          <Button onClick={() => click('load checkpoint', { type: 'load', name: CHECKPOINT })}>Last checkpoint</Button>
          <Button onClick={openSaves}>Load a save</Button>
          <Button onClick={() => click('restart', { type: 'restart' })}>Restart</Button>
        </div>
      </div>
    </section>
  );
}
