import './ascent.css';
import type { ReactElement } from 'react';
import type { Soundscape } from '../../../core/soundscape';
import type { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { useSoundscape } from '../../../platform/soundscape';
import { Backdrop, Screen } from '../../../ui/components/screen';
import { summaryOf } from '../ascent/progress';
import { battleOf, isOver, isTopFloor } from '../ascent/run';
import type { Run } from '../ascent/stored';
import { FLOORS } from '../content/tower';
import { storedArena } from '../documents';
import { pictureOf } from '../screens/art';
import type { ClimbSession } from '../session/climb';
import { Ending, Review } from './aftermath';
import { Choices } from './choices';
import { ChampionCorner, Tower, YourCorner } from './corners';
import { DiceTable } from './dice-table';

const HEADINGS = {
  ways: 'Choose your way',
  forge: 'The forge',
  spoils: 'Take a relic',
  won: 'The tower is yours!',
  lost: 'You have fallen',
};

function headingOf({ stage, floor }: Run): string {
  return stage.kind === 'fight' ? `Floor ${floor + 1}, round ${stage.clash.round}` : HEADINGS[stage.kind];
}

function sceneryOf({ floor }: Run): string {
  if (floor >= FLOORS.length - 2) return 'tower-top';
  return floor < 4 ? 'tower-low' : 'tower-middle';
}

function soundscapeOf(run: Run): Soundscape {
  const { stage } = run;
  const tension = stage.kind !== 'fight' ? 0 : isTopFloor(run) ? 1 : stage.foe.isCrowned ? 0.7 : 0;
  return { tension, ambience: sceneryOf(run) === 'tower-top' ? 'wind' : 'fire' };
}

interface ClimbScreenProps {
  host: Host<ClimbSession>;
  isDaily?: boolean;
  back(): void;
  again(): void;
}

export function ClimbScreen({ host, isDaily = false, back, again }: ClimbScreenProps): ReactElement {
  const { run, slip, exchange } = useObserved(host);
  const { summaries } = useObserved(storedArena).ascent;
  const { stage } = run;
  const battle = battleOf(run);
  useSoundscape(soundscapeOf(run));
  const corner = { run, battle, exchange };
  const teaches = run.floor === 0 && summaries.every(({ fightsWon }) => fightsWon === 0);

  return (
    <>
      <Backdrop art={pictureOf(sceneryOf(run))} />
      <Screen className="ascent" back={{ label: 'Leave the tower', go: back }}>
        <YourCorner {...corner} />
        <div className="ascent-centre">
          <h1>{headingOf(run)}</h1>
          {battle?.winner && <Review clash={battle.clash} slip={slip} />}
          {battle && !battle.winner ? (
            <DiceTable key={battle.clash.round} battle={battle} latest={exchange} teaches={teaches} send={host.send} />
          ) : isOver(run) ? (
            <Ending summary={summaryOf(run)} again={again} toCalendar={isDaily ? back : undefined} />
          ) : (
            <Choices run={run} label={headingOf(run)} send={host.send} />
          )}
        </div>
        {stage.kind === 'ways' ? <Tower run={run} /> : <ChampionCorner {...corner} foe={stage.foe} />}
      </Screen>
    </>
  );
}
