import type { ReactElement } from 'react';
import hammer from '~icons/game-icons/hammer-nails';
import { useObserved } from '../../../../platform/observable';
import { Button, IconButton } from '../../../../ui/components/button';
import { TheOriginal } from '../../../../ui/components/ribbon';
import { storedProgress } from '../../documents';
import type { Whereabouts, WorldEntry } from '../../requests';
import { whereaboutsText } from '../../rules/progress/progress';
import { bestText } from '../../text/records';
import { lookOf } from '../looks';

interface HeistCardProps {
  entry: WorldEntry;
  leftOff: Whereabouts | null;
  play(): void;
  edit(): void;
}

export function HeistCard({ entry, leftOff, play, edit }: HeistCardProps): ReactElement {
  const best = useObserved(storedProgress).bestRuns.find(({ world }) => world === entry.id);
  const { scene, stone, blurb, invitation } = lookOf(entry.id);
  return (
    <section className="panel thief-heist" aria-label={entry.name}>
      <div className="picture">
        <img src={scene} alt="" />
        <img src={stone} alt="" />
      </div>
      <div className="stack">
        <h2>{entry.name}</h2>
        <p>{best ? bestText(best.rank, best.score) : blurb}</p>
        <Button onClick={play}>{leftOff ? whereaboutsText(leftOff) : invitation}</Button>
      </div>
      <IconButton label="Edit a copy" icon={hammer} onClick={edit} />
      {entry.id === 'heist' ? <TheOriginal /> : <small className="ribbon quiet">A story heist</small>}
    </section>
  );
}
