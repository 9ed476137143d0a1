import { type ReactElement, useRef, useState } from 'react';
import { counted } from '../../../core/words';
import type { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { freshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { type Question, useConfirm } from '../../../ui/components/confirm-dialog';
import { Facts } from '../../../ui/components/facts';
import { Screen } from '../../../ui/components/screen';
import { useHasFocus } from '../../../ui/input/focus';
import { useKeyNames } from '../../../ui/input/key-names';
import { useShortcuts } from '../../../ui/input/keys';
import { LEVELS } from '../content/levels';
import { boomSettings, storedProgress } from '../documents';
import { encodeBoard } from '../rules/board-code';
import { dealBoard } from '../rules/deal';
import { starsFor } from '../rules/solver';
import type { Palette } from '../scene/palettes';
import { Play } from '../scene/play';
import type { PracticeSession, PracticeState } from '../session/practice';
import { BoardView } from './board-view';
import { useControls } from './controls';
import { CopyCode } from './copy-code';
import type { Navigation } from './menus';
import { Dragon, Stars, usePalette } from './pieces';
import { PRACTICE_KEYS, shortcutFor, type Tool } from './practice-keys';
import { RuleCard } from './rule-card';
import { type Coach, useCoach } from './use-coach';
import { adviceText, mismatchText } from './wording';

const MOODS = { playing: 'watching', won: 'cheering', lost: 'sulking' } as const;

function commentOn({ outcome, shot, shots }: PracticeState, coach: Coach, palette: Palette): string {
  if (shot?.kind === 'mismatch') return `${mismatchText(shot, palette)} Undo, and try another.`;
  if (outcome === 'won') return `Cleared in ${counted(shots, 'shot')}.`;
  if (coach.solution === null) return adviceText(null);
  if (coach.advice !== undefined) return adviceText(coach.advice);
  if (coach.isThinking) return 'The dragon is thinking…';
  if (outcome === 'lost') return 'No dart can burst anything now. A hint will say how far to undo.';
  return coach.demonstrating ? 'Watch: this is the shortest way.' : 'No clock, no lives and no records.';
}

function questionBeforeShowing({ canUndo, outcome }: PracticeState): Question | null {
  if (!canUndo || outcome === 'won') return null;
  return {
    title: 'Give up this attempt?',
    text: 'The solution is played from the start of the board, and takes the place of your shots.',
    yes: 'Show me',
    no: 'Keep my shots',
  };
}

export function Practice({
  host,
  showMe,
  go,
}: Navigation & { host: Host<PracticeSession>; showMe: boolean }): ReactElement {
  const { knowsTheRule } = useObserved(storedProgress);
  const takenKeys = Object.values(useObserved(boomSettings).keys).map(useKeyNames());
  const state = useObserved(host);
  const [play] = useState(() => new Play(host));
  const coach = useCoach(host, play, showMe);
  const [confirm, question] = useConfirm();
  const boardElement = useRef<HTMLDivElement>(null);
  const toolbar = useRef<HTMLDivElement>(null);
  const boardHasFocus = useHasFocus(boardElement);

  const { start, shot, shots, outcome } = state;
  const { advice, solution, demonstrating } = coach;
  const live = outcome === 'playing' && !demonstrating;
  const leave = (): void => go({ type: 'back' });
  const toggleSolution = (): void =>
    confirm(demonstrating ? null : questionBeforeShowing(state), coach.toggleDemonstration);
  const tools: Record<Tool, (() => void) | undefined> = {
    Undo: state.canUndo ? () => host.send({ type: 'undo' }) : undefined,
    Redo: state.canRedo ? () => host.send({ type: 'redo' }) : undefined,
    Restart: () => host.send({ type: 'restart' }),
    Hint: outcome === 'won' || shot?.kind === 'mismatch' ? undefined : coach.askForHint,
  };
  const toolNames = Object.keys(tools) as Tool[];
  // With no clock to stop, the pause key leads to the tools.
  useControls(play, live && boardHasFocus, () =>
    toolbar.current?.querySelector<HTMLElement>('button:enabled')?.focus(),
  );
  useShortcuts(Object.fromEntries(toolNames.map((name) => [PRACTICE_KEYS[name].toLowerCase(), tools[name]])));

  const tool = (label: string, key: string | null, action: (() => void) | undefined): ReactElement => (
    <Button
      key={key}
      data-use={label === 'Undo' || label === 'Redo' ? 'repeats' : undefined}
      look="small"
      disabled={!action}
      onClick={() => {
        action?.();
        boardElement.current?.focus();
      }}
    >
      {label} {key && <kbd>{key}</kbd>}
    </Button>
  );

  return (
    <Screen className="boom-round" back={{ label: 'Leave practice', go: leave }}>
      <aside className="boom-side panel stack">
        <h1>Practice</h1>
        <Facts
          rows={[
            ['Shots', shots],
            ['Par', solution === null ? 'none' : (solution?.length ?? '…')],
          ]}
        />
        <div ref={toolbar} className="boom-tools">
          {toolNames.map((name) => tool(name, shortcutFor(name, takenKeys), tools[name]))}
          {tool(demonstrating ? 'Stop' : 'Show the solution', null, solution ? toggleSolution : undefined)}
          <CopyCode board={start} />
        </div>
        <h2>New board</h2>
        <div className="boom-tools">
          {Object.values(LEVELS).map(({ name, title }) => (
            <Button
              key={name}
              look="small"
              onClick={() => go({ type: 'practise', board: dealBoard(name, freshSeed()).board })}
            >
              {title}
            </Button>
          ))}
        </div>
      </aside>
      <BoardView
        ref={boardElement}
        play={play}
        code={encodeBoard(start)}
        live={live}
        hint={advice?.undos === 0 ? advice.solution[0] : undefined}
        hidden={!knowsTheRule}
        fatal={(outcome === 'lost' && shot) || undefined}
      />
      <div className="boom-coach">
        <p className="panel" role="status">
          {outcome === 'won' && solution && <Stars earned={starsFor(shots, solution.length)} />}{' '}
          {commentOn(state, coach, usePalette())}
        </p>
        <Dragon mood={MOODS[outcome]} />
      </div>
      {!knowsTheRule && <RuleCard stakes="practice" onClose={leave} />}
      {question}
    </Screen>
  );
}
