import '../common/screens/menus.css';
import '../common/screens/round.css';
import { lazy, type ReactElement, Suspense, use } from 'react';
import { FRONT } from '../../../core/entrances';
import { Host } from '../../../platform/host';
import type { TurnHost } from '../../../platform/hosted-mode';
import { useObserved } from '../../../platform/observable';
import { DailyScreen } from '../../../ui/daily';
import type { GameProps } from '../../../ui/game';
import { useRouter } from '../../../ui/router';
import type { Puzzling } from '../common/mode';
import type { Deal } from '../common/rules/deal';
import { phaserReady } from '../common/scene/phaser-game';
import { Sky } from '../common/screens/scenery';
import type { Step } from '../common/steps';
import { boomSettings, storedLives, storedProgress } from '../documents';
import { begunOn } from '../door';
import { nextScreen, type Screen, timedMenu } from '../flow';
import { dailyPuzzle } from '../modes/daily-board/daily';
import { openRoadBoard } from '../modes/lantern-road/hosting';
import { MAP_BOARDS } from '../modes/lantern-road/rules/riddles';
import { ChapterLit } from '../modes/lantern-road/screens/chapter-lit';
import { RoadBoardScreen } from '../modes/lantern-road/screens/road-board';
import { RoadCard } from '../modes/lantern-road/screens/road-card';
import { RoadMap } from '../modes/lantern-road/screens/road-map';
import { practice } from '../modes/practice/hosting';
import { Practice } from '../modes/practice/screens/practice';
import { timedRounds } from '../modes/timed/hosting';
import { clockFor } from '../modes/timed/rules/records';
import { LevelSelect } from '../modes/timed/screens/level-select';
import { Ready } from '../modes/timed/screens/ready';
import { TimedRound } from '../modes/timed/screens/timed-round';
import { newRound, type TimedSession } from '../modes/timed/session';
import { FreeModes } from './free-modes';
import { Lockout, MainMenu } from './menus';

const Designer = lazy(() => import('../modes/designer/screens/designer'));

type RoundScreen = Extract<Screen, { deal: Deal }>;
type PuzzleScreen = Extract<Screen, { name: 'practice' | 'road-board' }>;

/** The state machine's screen, with the game that is played on it. */
type Route =
  | (RoundScreen & { host: Host<TimedSession>; startsPaused: boolean })
  | (PuzzleScreen & { host: TurnHost<Puzzling> })
  | Exclude<Screen, RoundScreen | PuzzleScreen>;

const ROAD_MAP: Route = { name: 'road' };
const timedGame = (): Route => timedMenu(storedProgress.value.knowsTheRule, storedLives.value);

function pausedRound(): Route | null {
  const host = Host.resume(timedRounds);
  return host && { name: 'gameplay', deal: host.value.deal, host, startsPaused: true };
}

/** One half-played board is taken up at once. Several are marked on the map. */
function backTo(numbers: number[]): Route {
  const [board, ...others] = MAP_BOARDS.filter(({ number }) => numbers.includes(number));
  if (!board) return ROAD_MAP;
  return others.length > 0 ? { name: 'road', from: board } : { name: 'road-board', board, host: openRoadBoard(board) };
}

function firstRoute(entrance: string): Route {
  switch (entrance) {
    case 'round':
      return pausedRound() ?? timedGame();
    case 'practice': {
      const host = practice.resume();
      return host ? { name: 'practice', board: undefined, showMe: false, host } : timedGame();
    }
    case 'timed':
      return timedGame();
    case 'board':
      return backTo(begunOn(storedProgress.value.road).boards);
    case 'riddle':
      return backTo(begunOn(storedProgress.value.road).riddles);
    case 'designer':
      return { name: 'designer' };
    default:
      return ROAD_MAP;
  }
}

export default function DragonBoom({ goHome, entrance }: GameProps): ReactElement {
  // Phaser boots behind the door, so that no round has to wait for it.
  use(phaserReady);
  const lives = useObserved(storedLives);
  const { route, go: goTo, begin, show } = useRouter(() => firstRoute(entrance));

  const go = (step: Step): void => {
    const next = nextScreen(route, step, storedLives.value);
    if (next === route) return;
    switch (next.name) {
      case 'gameplay': {
        // A tag leads past a paused round, which must still be finished. The front does so only after a crash.
        const paused = entrance !== FRONT && pausedRound();
        if (paused) return goTo(paused);
        const host = Host.begin(timedRounds, newRound(next.deal, clockFor(boomSettings.value)));
        return goTo({ ...next, host, startsPaused: false });
      }
      case 'win':
      case 'lose':
        return 'deal' in route ? goTo({ ...route, ...next }) : undefined;
      case 'road-board':
        return goTo({ ...next, host: openRoadBoard(next.board) });
      case 'practice': {
        if (next.board) return begin(practice, next.board, (host) => ({ ...next, host }));
        const host = practice.resume();
        return host ? goTo({ ...next, host }) : undefined;
      }
      default:
        return goTo(next);
    }
  };
  if (route.name === 'lockout' && lives.left > 0) goTo({ name: 'ready' });

  const round = (at: Route & RoundScreen): ReactElement => (
    <TimedRound host={at.host} startsPaused={at.startsPaused} result={'result' in at ? at.result : null} go={go} />
  );
  const hasOwnSky = route.name === 'road' || route.name === 'chapter-lit' || route.name === 'daily';
  return (
    <>
      {!hasOwnSky && <Sky place={route.name === 'road-board' ? route.board.chapter.place : 'fair'} />}
      {show({
        'main-menu': () => <MainMenu go={go} goHome={goHome} />,
        ready: () => <Ready go={go} />,
        'level-select': () => (
          <LevelSelect go={go} lastCard={<RoadCard go={go} />}>
            <FreeModes go={go} />
          </LevelSelect>
        ),
        lockout: () => <Lockout go={go} />,
        gameplay: round,
        win: round,
        lose: round,
        practice: ({ host, showMe }) => <Practice host={host} showMe={showMe} go={go} />,
        road: ({ from }) => <RoadMap from={from} go={go} goHome={goHome} playTimed={() => goTo(timedGame())} />,
        'road-board': ({ host, board }) => <RoadBoardScreen host={host} board={board} go={go} />,
        'chapter-lit': ({ chapter }) => <ChapterLit chapter={chapter} go={go} />,
        designer: () => (
          <Suspense>
            <Designer leave={() => go({ type: 'back' })} />
          </Suspense>
        ),
        daily: ({ day }) => <DailyScreen daily={dailyPuzzle} day={day} leave={() => go({ type: 'back' })} />,
      })}
    </>
  );
}
