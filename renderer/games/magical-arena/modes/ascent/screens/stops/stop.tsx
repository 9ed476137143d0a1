import './stop.css';
import type { ReactElement } from 'react';
import type { Picture } from '../../../../common/content/pictures';
import { pictureOf } from '../../../../common/screens/art';
import { EVENTS } from '../../content/events';
import type { Move } from '../../rules/moves';
import { isTopFloor } from '../../rules/run';
import type { Run } from '../../schema';
import { headingOf } from '../../text/climb';
import { ChampionCorner, YourCorner } from '../corners';
import { Choices } from './choices';
import { Tower } from './tower';
import { Ways } from './ways';

const PICTURES: Partial<Record<Run['stage']['kind'], Picture>> = {
  forge: 'smith',
  recut: 'smith',
  shop: 'pedlar',
  event: 'landing',
};

/** The stairs between two fights. */
export function Stop({ run, send }: { run: Run; send(move: Move): void }): ReactElement {
  const { stage } = run;
  const picture = PICTURES[stage.kind];
  const foe = stage.kind === 'ways' ? isTopFloor(run) && { champion: run.boss, isCrowned: false } : stage.foe;
  return (
    <>
      <YourCorner run={run} fight={null} exchange={null} />
      <div className="ascent-centre">
        {picture && <img className={picture} src={pictureOf(picture)} alt="" />}
        <h1>{headingOf(run)}</h1>
        {stage.kind === 'event' && <p className="ascent-tale">{EVENTS[stage.event].text}</p>}
        {stage.kind === 'ways' ? <Ways run={run} ways={stage.ways} send={send} /> : <Choices run={run} send={send} />}
      </div>
      {foe ? <ChampionCorner run={run} fight={null} exchange={null} foe={foe} /> : <Tower run={run} />}
    </>
  );
}
