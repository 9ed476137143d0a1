import './ascent.css';
import './fight/fight.css';
import type { ReactElement } from 'react';
import flag from '~icons/game-icons/flying-flag';
import type { Day } from '../../../../../core/days';
import type { Soundscape } from '../../../../../core/soundscape';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { useSoundscape } from '../../../../../platform/soundscape';
import { IconButton } from '../../../../../ui/components/button';
import { useConfirm } from '../../../../../ui/components/confirm-dialog';
import { Backdrop, Screen } from '../../../../../ui/components/screen';
import { classes, dateText } from '../../../../../ui/format';
import type { Picture } from '../../../common/content/pictures';
import { pictureOf } from '../../../common/screens/art';
import { storedArena } from '../../../documents';
import { FLOORS } from '../content/tower';
import type { Ascent } from '../mode';
import { fightOf } from '../rules/moves';
import { canGiveUp, isOver, isTopFloor } from '../rules/run';
import type { Run } from '../schema';
import { givingUp, headingOf } from '../text/climb';
import { Ending, Review } from './aftermath';
import { ChampionCorner, YourCorner } from './corners';
import { DiceTable } from './fight/dice-table';
import { Choices } from './stops/choices';
import { Stop } from './stops/stop';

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
  /** For a daily climb. */
  day?: Day;
  back(): void;
  again(): void;
  giveUp(): void;
}

export function ClimbScreen({ host, day, back, again, giveUp }: ClimbScreenProps): ReactElement {
  const { run, slip, exchange } = useObserved(host);
  const { summaries } = useObserved(storedArena).ascent;
  const [confirm, question] = useConfirm();
  const { stage } = run;
  const fight = fightOf(run);
  useSoundscape(soundscapeOf(run));
  const corner = { run, fight, exchange };
  const teaches = run.floor === 0 && summaries.every(({ fightsWon }) => fightsWon === 0);

  return (
    <>
      <Backdrop art={pictureOf(sceneryOf(run))} />
      <Screen
        className={classes('ascent', fight ? 'ascent-fight' : 'ascent-stop', isTopFloor(run) && 'top')}
        back={{ label: 'Leave the tower', go: back }}
      >
        {day !== undefined && (
          <p className="ascent-daily">
            Daily Ascent<span>, {dateText(day)}</span>
          </p>
        )}
        {fight && 'foe' in stage ? (
          <>
            <h1>{headingOf(run)}</h1>
            <YourCorner {...corner} />
            <ChampionCorner {...corner} foe={stage.foe} />
            <div className="ascent-below">
              {fight.winner && <Review run={run} fight={fight.snapshot} slip={slip} />}
              {!fight.winner ? (
                <DiceTable
                  key={fight.nextHandsRound}
                  fight={fight}
                  gold={run.gold}
                  latest={exchange}
                  teaches={teaches}
                  isLastFight={isTopFloor(run)}
                  send={host.send}
                />
              ) : isOver(run) ? (
                <Ending run={run} day={day} again={again} toCalendar={day === undefined ? undefined : back} />
              ) : (
                <Choices run={run} send={host.send} />
              )}
            </div>
          </>
        ) : (
          <Stop run={run} send={host.send} />
        )}
        {canGiveUp(run) && (
          <IconButton
            className="ascent-give-up"
            label="Give up"
            icon={flag}
            onClick={() => confirm(givingUp(run), giveUp)}
          />
        )}
      </Screen>
      {question}
    </>
  );
}
