import { type ReactElement, useRef, useState } from 'react';
import { counted } from '../../../core/words';
import { freshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { Facts } from '../../../ui/components/facts';
import { Screen } from '../../../ui/components/screen';
import { useShortcuts } from '../../../ui/input/keys';
import { LEVELS } from '../content/levels';
import { type Board, isCleared, isStuck } from '../rules/board';
import { encodeBoard } from '../rules/board-code';
import { dealBoard } from '../rules/deal';
import { starsFor } from '../rules/solver';
import type { Palette } from '../scene/palettes';
import { BoardView } from './board-view';
import { useControls } from './controls';
import { CopyCode } from './copy-code';
import type { Navigation } from './menus';
import { Dragon, Stars, usePalette } from './pieces';
import { type PracticeSession, usePractice } from './use-practice';
import { adviceText, mismatchText } from './wording';

function commentOn({ board, shot, shots, advice, solution, demonstrating }: PracticeSession, palette: Palette): string {
  if (shot?.kind === 'mismatch') return `${mismatchText(shot, palette)} Undo, and try another.`;
  if (isCleared(board)) return `Cleared in ${counted(shots, 'shot')}.`;
  if (solution === null) return adviceText(null);
  if (advice !== undefined) return adviceText(advice);
  if (isStuck(board)) return 'No dart can burst anything now. A hint will say how far to undo.';
  return demonstrating ? 'Watch: this is the shortest way.' : 'No clock, no lives and no records.';
}

export function Practice({ start, showMe, go }: Navigation & { start: Board; showMe: boolean }): ReactElement {
  const session = usePractice(start, showMe);
  const { play, board, shot, shots, advice, solution, demonstrating } = session;
  const boardElement = useRef<HTMLDivElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  const [boardHasFocus, setBoardHasFocus] = useState(true);

  const cleared = isCleared(board);
  const lost = shot?.kind === 'mismatch' || isStuck(board);
  const live = !cleared && !lost && !demonstrating;
  const hint = cleared || shot?.kind === 'mismatch' ? undefined : session.askForHint;
  // With no clock to stop, the pause key leads to the tools.
  useControls(play, live && boardHasFocus, () => tools.current?.querySelector<HTMLElement>('button:enabled')?.focus());
  useShortcuts({ z: session.undo, y: session.redo, r: session.restart, h: hint });

  const tool = (label: string, key: string | null, action: (() => void) | undefined): ReactElement => (
    <Button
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
    <Screen className="boom-round" back={{ label: 'Leave practice', go: () => go({ type: 'back' }) }}>
      <aside className="boom-side panel stack">
        <h1>Practice</h1>
        <Facts
          rows={[
            ['Shots', shots],
            ['Par', solution === null ? 'none' : (solution?.length ?? '…')],
          ]}
        />
        <div ref={tools} className="boom-tools">
          {tool('Undo', 'Z', session.undo)}
          {tool('Redo', 'Y', session.redo)}
          {tool('Restart', 'R', session.restart)}
          {tool('Hint', 'H', hint)}
          {tool(demonstrating ? 'Stop' : 'Show the solution', null, solution ? session.toggleDemonstration : undefined)}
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
        fatal={(lost && shot) || undefined}
        onFocusChange={setBoardHasFocus}
      />
      <div className="boom-coach">
        <p className="panel" role="status">
          {cleared && solution && <Stars earned={starsFor(shots, solution.length)} />}{' '}
          {commentOn(session, usePalette())}
        </p>
        <Dragon mood={cleared ? 'cheering' : lost ? 'sulking' : 'watching'} />
      </div>
    </Screen>
  );
}
