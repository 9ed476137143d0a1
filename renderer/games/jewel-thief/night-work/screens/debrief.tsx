import './debrief.css';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../../ui/components/button';
import { Screen } from '../../../../ui/components/screen';
import { usePace } from '../../../../ui/pace';
import { charterFor } from '../../map/whole-chart';
import type { WorldEntry } from '../../requests';
import { begin } from '../../rules/actions';
import { floorsAt, statesAlong } from '../replay';
import type { Result } from '../schema';
import type { JobState } from '../session';
import { parFor } from '../stars';
import { pounds, STAR_NAMES, starText } from '../text/play';
import { Replay } from './replay';
import { CopyCode, JobAsAWorld } from './sharing';
import { STAR_ORDER, Star } from './stars';

const TURN_MS = 450;

/** Where a player can go from a job. */
export interface WaysOn {
  back: { label: string; go(): void };
  /** Begins the same job afresh. A career's is paid once, and has none. */
  again?: (() => void) | undefined;
  /** Opens a copy of it in the workshop. */
  edit?(entry: WorldEntry): void;
}

export function Debrief({
  game,
  result,
  back,
  again,
  edit,
}: WaysOn & { game: JobState; result: Result }): ReactElement {
  const { job, now, verdict, conduct, states } = game;
  const par = parFor(job, now);
  const last = Math.max(par.turns, now.state.clock);
  const [chart] = useState(() => charterFor(job.title)(begin(now.world)));
  const [best] = useState(() => statesAlong(now.world, par.commands));
  const [{ turn, isRunning }, setClock] = useState({ turn: 0, isRunning: true });
  const runs = isRunning && turn < last;
  usePace(runs ? turn : null, TURN_MS, () => setClock({ turn: turn + 1, isRunning }));
  const [enlarged, setEnlarged] = useState<string | null>(null);
  const routes = [
    { name: 'Your route', states, trail: conduct.trail, colour: '#ffdf8a' },
    { name: 'The best found', states: best, trail: par.trail, colour: '#8fe6b0' },
  ];

  return (
    <Screen className="night-debrief" back={back}>
      <section className="panel night-verdict" aria-label="The job is done">
        <div>
          <h1>{job.title}</h1>
          <p>{verdict.text}</p>
        </div>
        <ul>
          {STAR_ORDER.map((name) => (
            <li key={name} aria-label={`${STAR_NAMES[name]}: ${result.stars[name] ? 'earned' : 'missed'}`}>
              <Star isEarned={result.stars[name]} />
              <b>{STAR_NAMES[name]}</b>
              <small>{starText(name, result, par.turns, now.state.clock, game.hadAHint)}</small>
            </li>
          ))}
          <li>
            <span className="night-purse">{pounds(result.takings)}</span>
            <small>from the fence</small>
          </li>
        </ul>
      </section>
      <div className="night-replays">
        {routes
          .filter(({ name }) => enlarged === null || enlarged === name)
          .map(({ name, states, trail, colour }) => (
            <Replay
              key={name}
              {...{ name, chart, trail, turn, colour }}
              floors={floorsAt(now.world, states, trail, turn)}
              isEnlarged={enlarged === name}
              setEnlarged={(isEnlarged) => setEnlarged(isEnlarged ? name : null)}
            />
          ))}
      </div>
      <div className="panel row night-singles">
        <Button look="primary" first onClick={back.go}>
          Finish
        </Button>
        {again && <Button onClick={again}>Try it again</Button>}
        <Button look="small" onClick={() => setClock({ turn: turn < last ? turn : 0, isRunning: !runs })}>
          {runs ? 'Pause' : 'Watch'}
        </Button>
        <label>
          <span>{`Turn ${turn} of ${last}`}</span>
          <input
            type="range"
            min={0}
            max={last}
            value={turn}
            onChange={({ target }) => setClock({ turn: target.valueAsNumber, isRunning: false })}
          />
        </label>
        <CopyCode job={job} />
        <JobAsAWorld job={job} edit={edit} />
      </div>
    </Screen>
  );
}
