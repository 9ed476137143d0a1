import { type ReactElement, useEffect, useState } from 'react';
import exitDoor from '~icons/game-icons/exit-door';
import { useStored } from '../../../platform/documents';
import { useInterruption } from '../../../platform/interruptions';
import { runJob } from '../../../platform/jobs';
import { settings } from '../../../platform/settings';
import { Button } from '../../../ui/components/button';
import { Dialog } from '../../../ui/components/dialog';
import { Screen } from '../../../ui/components/screen';
import { useEscape } from '../../../ui/input/keys';
import { LEVELS } from '../content/levels';
import { storedLives, storedProgress } from '../documents';
import { encodeBoard } from '../rules/board-code';
import { type Deal, risksALife } from '../rules/deal';
import { loseLife } from '../rules/lives';
import { afterStars, afterWin, type Clock, secondsAllowed } from '../rules/progress';
import type { Result } from '../rules/round';
import { starsFor } from '../rules/solver';
import { Play } from '../scene/play';
import { BoardView } from './board-view';
import { useControls } from './controls';
import HowToPlay from './how-to-play';
import { Hud } from './hud';
import type { Navigation } from './menus';
import { PauseDialog } from './pause-dialog';
import { Dragon } from './pieces';
import { ResultCard } from './result-card';
import { useRoundEvents } from './round-events';
import { solverJob } from './solver-job';

const CHEER_MS = 900;
const CHAIN_WORTH_A_CHEER = 3;

/** A round against the clock, and then its result beside the board as it ended. */
export function TimedRound({ deal, result, go }: Navigation & { deal: Deal; result: Result | null }): ReactElement {
  const { knowsTheRule } = useStored(storedProgress);
  const [clock] = useState<Clock>(settings.value.relaxedClock ? 'relaxed' : 'standard');
  const [play] = useState(() => new Play(deal.board, secondsAllowed(LEVELS[deal.level], clock) * 1000));
  const [paused, setPaused] = useState(false);
  const [settling, setSettling] = useState(false);
  const [par, setPar] = useState<number>();
  const [cheers, setCheers] = useState(0);

  const live = knowsTheRule && !paused && !settling;
  const pause = (): void => setPaused(knowsTheRule && !settling);
  const payALife = (): Promise<void> | null =>
    risksALife(deal) ? storedLives.set(loseLife(storedLives.value, Date.now())) : null;

  /** The outcome is on disk before it is on the screen, so quitting cannot take it back. */
  const settle = async (ended: Result): Promise<void> => {
    setSettling(true);
    setPaused(false);
    const won = ended.outcome.kind === 'cleared';
    await (won ? storedProgress.set(afterWin(storedProgress.value, deal, clock, ended.elapsedMs)) : payALife());
    go({ type: 'finish', result: ended });
    if (!won) return;
    // Never cancelled: the stars are the player's even if they have moved on by the time that par is known.
    runJob(solverJob, [deal.board], (advice) => {
      const fewest = advice?.solution.length ?? ended.shotsFired;
      setPar(fewest);
      void storedProgress.set(afterStars(storedProgress.value, deal, clock, starsFor(ended.shotsFired, fewest)));
    });
  };
  const leave = async (): Promise<void> => {
    if (settling) return;
    setSettling(true);
    if (play.round.shotsFired > 0) await payALife();
    go({ type: 'back' });
  };

  useControls(play, live, pause);
  useInterruption(pause);
  useRoundEvents(play, (event) => {
    if (event.type === 'ended') void settle(event.result);
    if (event.type === 'landed' && event.shot.kind === 'burst' && event.shot.cells.length >= CHAIN_WORTH_A_CHEER) {
      setCheers((count) => count + 1);
    }
  });
  useEffect(() => {
    const timer = cheers > 0 ? setTimeout(setCheers, CHEER_MS, 0) : undefined;
    return () => clearTimeout(timer);
  }, [cheers]);

  const begin = (): void => void storedProgress.change({ knowsTheRule: true });
  useEscape(result ? () => go({ type: 'back' }) : undefined);
  const back = result ? undefined : { label: 'Pause or leave', icon: exitDoor, go: pause };
  return (
    <Screen className={result ? 'boom-round over' : 'boom-round'} back={back}>
      {!result && <Hud play={play} deal={deal} clock={clock} />}
      <BoardView
        play={play}
        code={encodeBoard(deal.board)}
        live={live}
        hidden={paused || !knowsTheRule}
        fatal={result && 'shot' in result.outcome ? result.outcome.shot : undefined}
      />
      {result ? (
        <ResultCard deal={deal} clock={clock} result={result} par={par} go={go} />
      ) : (
        <Dragon mood={cheers > 0 ? 'cheering' : 'watching'} />
      )}
      {paused && (
        <PauseDialog
          costsALife={risksALife(deal) && play.round.shotsFired > 0}
          onResume={() => setPaused(false)}
          onLeave={() => void leave()}
        />
      )}
      {!knowsTheRule && (
        <Dialog
          title="Before the clock starts"
          className="wide"
          onClose={() => go({ type: 'back' })}
          actions={
            <Button look="primary" first onClick={begin}>
              Start the clock
            </Button>
          }
        >
          <HowToPlay />
        </Dialog>
      )}
    </Screen>
  );
}
