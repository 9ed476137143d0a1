import { type ReactElement, useEffect, useRef } from 'react';
import type { History } from '../../../../../core/history';
import { useJob } from '../../../../../platform/jobs';
import { useObserved } from '../../../../../platform/observable';
import { Button } from '../../../../../ui/components/button';
import { Choice, TextField } from '../../../../../ui/components/fields';
import { Screen } from '../../../../../ui/components/screen';
import { useShortcuts } from '../../../../../ui/input/keys';
import { PUZZLE_SIZES } from '../../../common/rules/board-code';
import type { Board } from '../../../common/rules/board-parts';
import { afterRises, risesOn } from '../../../common/rules/pieces';
import { CopyCode } from '../../../common/screens/copy-code';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { Dragon } from '../../../common/screens/pieces';
import { latest, shelve, storedShelf } from '../documents';
import { blankBoard, isSameBoard, type Paint, resized } from '../rules/painting';
import { repainted } from '../rules/shelf';
import { LONGEST_TITLE, type Shelved } from '../schema';
import { verdictJob } from '../workers/jobs';
import { Easel } from './easel';
import { Paintbox } from './paintbox';
import { VerdictCard } from './verdict-card';

interface DesignScreenProps {
  opened: Shelved;
  history: History<Board>;
  onHistory(history: History<Board>): void;
  paint: Paint;
  onPaint(paint: Paint): void;
  onTry(): void;
  leave(): void;
}

/** What was known at each step of undo, so that a slip that is undone costs a board none of its stars. */
const asItWas = new WeakMap<Board, Shelved>();

/** Every change goes straight to the shelf, so there is nothing to save. */
export function DesignScreen(props: DesignScreenProps): ReactElement {
  const { opened, history, onHistory, paint, onPaint, onTry, leave } = props;
  useObserved(storedShelf);
  useHelpTopic('designer');
  const paintbox = useRef<HTMLElement>(null);
  const entry = latest(opened);
  const board = history.present;
  const { output: verdict, retry } = useJob(verdictJob, board);
  const par = verdict?.kind === 'winnable' ? verdict.par : null;
  useEffect(() => {
    const stored = latest(opened);
    if (verdict?.kind === 'winnable' && stored.par !== verdict.par) void shelve({ ...stored, par: verdict.par });
  }, [opened, verdict]);

  const turnTo = (next: History<Board>): void => {
    onHistory(next);
    asItWas.set(board, entry);
    void shelve({ ...(asItWas.get(next.present) ?? repainted(entry, next.present)), title: entry.title });
  };
  const change = (next: Board, continuesStroke = false): void => {
    if (!isSameBoard(next, board)) turnTo(((continuesStroke && history.undone()) || history).after(next));
  };
  const [undone, redone] = [history.undone(), history.redone()];
  const undo = undone ? () => turnTo(undone) : undefined;
  const redo = redone ? () => turnTo(redone) : undefined;
  const tryIt = verdict?.kind === 'winnable' || verdict?.kind === 'unwinnable' ? onTry : undefined;
  useShortcuts({ z: undo, y: redo }, { alsoWithCtrl: true });
  useShortcuts({ t: tryIt });

  return (
    <Screen className="boom-round boom-design" back={{ label: 'Back to the shelf', go: leave }}>
      <aside ref={paintbox} className="boom-side panel stack">
        <h1>Designer</h1>
        <Paintbox paint={paint} onChange={onPaint} />
        <Choice
          label="Size"
          options={PUZZLE_SIZES.map((size) => [size, size])}
          value={board.size}
          onChange={(size) => change(resized(board, size))}
        />
        <div className="boom-tools">
          <Button look="small" data-use="repeats" aria-disabled={!undo} onClick={undo}>
            Undo <kbd>Z</kbd>
          </Button>
          <Button look="small" data-use="repeats" aria-disabled={!redo} onClick={redo}>
            Redo <kbd>Y</kbd>
          </Button>
          <Button look="small" onClick={() => change(blankBoard(board.size))}>
            Wipe the board
          </Button>
        </div>
      </aside>
      <Easel
        board={board}
        paint={paint}
        verdict={verdict}
        onChange={change}
        onLeave={() => paintbox.current?.querySelector<HTMLElement>('input:checked')?.focus()}
      />
      <div className="boom-coach">
        <div className="panel stack">
          <TextField
            label="Title"
            placeholder="Untitled"
            maxLength={LONGEST_TITLE}
            value={entry.title}
            onChange={(title) => void shelve({ ...entry, title })}
          />
          <VerdictCard verdict={verdict} retry={retry} onSettle={() => change(afterRises(board, risesOn(board)))} />
          <Button look="primary" disabled={!tryIt} onClick={tryIt}>
            Try it <kbd>T</kbd>
          </Button>
          <CopyCode board={par === null ? null : board} />
        </div>
        <Dragon mood={par !== null ? 'cheering' : verdict?.kind === 'gave-up' ? 'sulking' : 'watching'} />
      </div>
    </Screen>
  );
}
