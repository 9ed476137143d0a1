import './ascent.css';
import type { ReactElement } from 'react';
import type { Soundscape } from '../../../../../core/soundscape';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { useSoundscape } from '../../../../../platform/soundscape';
import { Backdrop, Screen } from '../../../../../ui/components/screen';
import type { Picture } from '../../../common/content/pictures';
import { pictureOf } from '../../../common/screens/art';
import { storedArena } from '../../../documents';
import { FLOORS } from '../content/tower';
import type { Ascent } from '../mode';
import { summaryOf } from '../rules/progress';
import { fightOf, isOver, isTopFloor } from '../rules/run';
import type { Run } from '../schema';
import { headingOf } from '../text';
import { Ending, Review } from './aftermath';
import { Choices } from './choices';
import { ChampionCorner, Tower, YourCorner } from './corners';
import { DiceTable } from './dice-table';

function sceneryOf({ floor }: Run): Picture {
  if (floor >= FLOORS.length - 2) return 'tower-top';
  return floor < 4 ? 'tower-low' : 'tower-middle';
}

function soundscapeOf(run: Run): Soundscape {
  const { stage } = run;
  const tension = stage.kind !== 'fight' ? 0 : isTopFloor(run) ? 1 : stage.foe.isCrowned ? 0.7 : 0;
  return { tension, ambience: sceneryOf(run) === 'tower-top' ? 'wind' : 'fire' };
}

interface ClimbScreenProps {
  host: TurnHost<Ascent>;
  isDaily?: boolean;
  back(): void;
  again(): void;
}

export function ClimbScreen({ host, isDaily = false, back, again }: ClimbScreenProps): ReactElement {
  const { run, slip, exchange } = useObserved(host);
  const { summaries } = useObserved(storedArena).ascent;
  const { stage } = run;
  const fight = fightOf(run);
  useSoundscape(soundscapeOf(run));
  const corner = { run, fight, exchange };
  const teaches = run.floor === 0 && summaries.every(({ fightsWon }) => fightsWon === 0);

  return (
    <>
      <Backdrop art={pictureOf(sceneryOf(run))} />
      <Screen className="ascent" back={{ label: 'Leave the tower', go: back }}>
        <YourCorner {...corner} />
        <div className="ascent-centre">
          <h1>{headingOf(run)}</h1>
          {fight?.winner && <Review clash={fight.clash} slip={slip} />}
          {fight && !fight.winner ? (
            <DiceTable key={fight.clash.round} fight={fight} latest={exchange} teaches={teaches} send={host.send} />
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
