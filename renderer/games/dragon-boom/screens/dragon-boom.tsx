import './menus.css';
import './round.css';
import { type ReactElement, use, useState } from 'react';
import { counted } from '../../../core/words';
import { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { type Question, useConfirm } from '../../../ui/components/confirm-dialog';
import type { GameProps } from '../../../ui/game';
import { openDaily, openRoadBoard } from '../chosen-modes';
import type { PracticeSnapshot } from '../contract';
import { boomSettings, storedLives, storedProgress } from '../documents';
import { practiceMode, timedMode } from '../modes';
import { firstScreen, nextScreen, type Step } from '../rules/flow';
import { clockFor } from '../rules/progress';
import { stageReady } from '../scene/stage';
import { newPractice, type PracticeSession } from '../session/practice';
import { newRound } from '../session/timed';
import { Daily } from './daily';
import { LevelSelect } from './level-select';
import { Lockout, MainMenu, Ready } from './menus';
import { Practice } from './practice';
import { RoadBoardScreen } from './road-board';
import { RoadMap } from './road-map';
import { Sky } from './scenery';
import { TimedRound } from './timed-round';

function questionBeforeReplacing(practice: PracticeSnapshot | null): Question | null {
  if (!practice?.shots.length) return null;
  return {
    title: 'Leave your practice board?',
    text: `You are ${counted(practice.shots.length, 'shot')} into a practice board, and the new one takes its place.`,
    yes: 'Open the new board',
    no: 'Keep my board',
  };
}

export default function DragonBoom({ goHome, resumes }: GameProps): ReactElement {
  // Phaser boots behind the door, so that no round has to wait for it.
  use(stageReady);
  const { knowsTheRule } = useObserved(storedProgress);
  const lives = useObserved(storedLives);
  const [resumed] = useState(() => (resumes ? Host.resume(timedMode) : null));
  const [round, setRound] = useState(resumed);
  const [practice, setPractice] = useState<Host<PracticeSession> | null>(null);
  const [screen, setScreen] = useState(() => firstScreen(resumed?.value.deal ?? null, knowsTheRule, lives));
  const [confirm, question] = useConfirm();

  const take = (step: Step): void => {
    const next = nextScreen(screen, step, storedLives.value);
    if (next === screen) return;
    if (next.name === 'gameplay') setRound(Host.begin(timedMode, newRound(next.deal, clockFor(boomSettings.value))));
    if (step.type === 'practise')
      setPractice(step.board ? Host.begin(practiceMode, newPractice(step.board)) : Host.resume(practiceMode));
    if (next.name === 'road-board') setPractice(openRoadBoard(next.board));
    if (next.name === 'daily') setPractice(openDaily(next.board));
    setScreen(next);
  };
  const go = (step: Step): void =>
    confirm(step.type === 'practise' && step.board ? questionBeforeReplacing(practiceMode.slot.value) : null, () =>
      take(step),
    );
  if (screen.name === 'lockout' && lives.left > 0) setScreen({ name: 'ready' });

  return (
    <>
      {screen.name !== 'road' && <Sky place={screen.name === 'road-board' ? screen.board.chapter.place : 'fair'} />}
      {screen.name === 'main-menu' && <MainMenu go={go} goHome={goHome} />}
      {screen.name === 'ready' && <Ready go={go} />}
      {screen.name === 'level-select' && <LevelSelect go={go} />}
      {screen.name === 'lockout' && <Lockout go={go} />}
      {screen.name === 'practice' && practice && (
        <Practice key={practice.key} host={practice} showMe={screen.showMe} go={go} />
      )}
      {screen.name === 'road' && <RoadMap from={screen.from} go={go} />}
      {screen.name === 'road-board' && practice && (
        <RoadBoardScreen key={practice.key} host={practice} board={screen.board} go={go} />
      )}
      {screen.name === 'daily' && practice && (
        <Daily key={practice.key} host={practice} board={screen.board} leave={() => go({ type: 'back' })} />
      )}
      {'deal' in screen && round && (
        <TimedRound
          key={round.key}
          host={round}
          startsPaused={round === resumed}
          result={'result' in screen ? screen.result : null}
          go={go}
        />
      )}
      {question}
    </>
  );
}
