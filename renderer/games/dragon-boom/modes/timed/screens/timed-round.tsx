import { type ReactElement, useEffect, useState } from 'react';
import exitDoor from '~icons/game-icons/exit-door';
import { type Host, useEvents } from '../../../../../platform/host';
import { useInterruption } from '../../../../../platform/interruptions';
import { useObserved } from '../../../../../platform/observable';
import { useSoundscape } from '../../../../../platform/soundscape';
import { Screen } from '../../../../../ui/components/screen';
import { guardLikeEscape } from '../../../../../ui/input/guard';
import { useEscape } from '../../../../../ui/input/keys';
import { encodeBoard } from '../../../common/rules/board-code';
import type { Result } from '../../../common/rules/round';
import { Play } from '../../../common/scene/play';
import { BoardView } from '../../../common/screens/board-view';
import { useControls } from '../../../common/screens/controls';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { Dragon } from '../../../common/screens/pieces';
import { RuleCard } from '../../../common/screens/rule-card';
import type { Navigation } from '../../../common/steps';
import { boomSettings, storedProgress } from '../../../documents';
import type { TimedSession } from '../session';
import { tensionOf } from '../sounds';
import { parOf } from '../workers/rating';
import { Hud } from './hud';
import { PauseDialog } from './pause-dialog';
import { ResultCard } from './result-card';

const CHEER_MS = 900;
const CHAIN_WORTH_A_CHEER = 3;

interface TimedRoundProps extends Navigation {
  host: Host<TimedSession>;
  startsPaused: boolean;
  result: Result | null;
}

/** A round against the clock, and then its result beside the board as it ended. */
export function TimedRound({ host, startsPaused, result, go }: TimedRoundProps): ReactElement {
  const { knowsTheRule } = useObserved(storedProgress);
  const { keys } = useObserved(boomSettings);
  const state = useObserved(host);
  const [play] = useState(() => new Play(host));
  const [paused, setPaused] = useState(startsPaused && knowsTheRule);
  const [par, setPar] = useState<number>();
  const [cheers, setCheers] = useState(0);

  const { deal, clock, round } = state;
  const code = encodeBoard(deal.board);
  const canPlay = knowsTheRule && !round.result;
  const isPaused = paused && canPlay;
  const pause = (): void => setPaused(canPlay);
  const leave = (): void => host.send({ type: 'leave' });

  useControls(play, canPlay && !paused, pause);
  useEffect(() => (canPlay ? guardLikeEscape(keys.pause) : undefined), [canPlay, keys.pause]);
  useInterruption(pause);
  useHelpTopic('timed');
  useSoundscape({ tension: isPaused ? 0 : tensionOf(state), ambience: 'crowd' });
  useEvents(host, async (event) => {
    if (event.type === 'landed' && event.shot.kind === 'burst' && event.shot.cells.length >= CHAIN_WORTH_A_CHEER) {
      setCheers((count) => count + 1);
    }
    if (event.type !== 'ended' && event.type !== 'left') return;
    // The outcome is on disk before it is on the screen, so quitting cannot take it back.
    await host.stored;
    go(event.type === 'ended' ? { type: 'finish', result: event.result } : { type: 'back' });
  });
  // Sought as the round begins, so that the result has it at once.
  useEffect(() => void parOf(code).then((found) => setPar(found ?? undefined)), [code]);
  useEffect(() => {
    const timer = cheers > 0 ? setTimeout(setCheers, CHEER_MS, 0) : undefined;
    return () => clearTimeout(timer);
  }, [cheers]);

  useEscape(result ? () => go({ type: 'back' }) : undefined);
  const back = result ? undefined : { label: 'Pause or leave', icon: exitDoor, go: pause };
  return (
    <Screen className={result ? 'boom-round over' : 'boom-round'} back={back}>
      {!result && <Hud {...state} />}
      <BoardView
        play={play}
        code={code}
        live={canPlay && !paused}
        hidden={isPaused || !knowsTheRule}
        fatal={result && 'shot' in result.outcome ? result.outcome.shot : undefined}
      />
      {result ? (
        <ResultCard deal={deal} clock={clock} result={result} par={par} go={go} />
      ) : (
        <Dragon mood={cheers > 0 ? 'cheering' : 'watching'} />
      )}
      {isPaused && (
        <PauseDialog costsALife={state.leavingCostsALife} onResume={() => setPaused(false)} onLeave={leave} />
      )}
      {!knowsTheRule && <RuleCard stakes="level" onClose={leave} />}
    </Screen>
  );
}
