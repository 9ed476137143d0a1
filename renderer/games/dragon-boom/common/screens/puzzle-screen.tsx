import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useEvents } from '../../../../platform/host';
import type { TurnHost } from '../../../../platform/hosted-mode';
import { useObserved } from '../../../../platform/observable';
import { playSound } from '../../../../platform/sound';
import { Button } from '../../../../ui/components/button';
import { useConfirm } from '../../../../ui/components/confirm-dialog';
import { Facts } from '../../../../ui/components/facts';
import { Screen } from '../../../../ui/components/screen';
import { Scroller } from '../../../../ui/components/scroller';
import { Stars } from '../../../../ui/components/tally';
import { useFocusFirst, useHasFocus } from '../../../../ui/input/focus';
import { claimGamepad } from '../../../../ui/input/gamepad';
import { useKeyNames } from '../../../../ui/input/key-names';
import { useShortcuts } from '../../../../ui/input/keys';
import { boomSettings } from '../../documents';
import { Darts } from '../darts';
import type { Puzzling } from '../mode';
import { starsEarned } from '../mode';
import { encodeBoard } from '../rules/board-code';
import { hasPieces } from '../rules/pieces';
import { Play } from '../scene/play';
import { soundOf } from '../sounds';
import { commentOn, questionBeforeShowing } from '../text';
import { BoardView } from './board-view';
import { useControls } from './controls';
import { CopyCode } from './copy-code';
import { type HelpTopic, useHelpTopic } from './help-topic';
import { Legend } from './legend';
import { Narrator } from './narrator';
import { Dragon, usePalette } from './pieces';
import { shortcutsBeside, TOOL_KEYS, type Tool } from './tool-keys';
import { useCoach } from './use-coach';

const MOODS = { playing: 'watching', won: 'cheering', lost: 'sulking' } as const;

const focusTools = (toolbar: HTMLElement | null): void =>
  toolbar?.querySelector<HTMLElement>('button:enabled')?.focus();

function Onward({ children }: { children: ReactNode }): ReactElement {
  return (
    <div ref={useFocusFirst<HTMLDivElement>()} className="stack">
      {children}
    </div>
  );
}

interface PuzzleScreenProps {
  host: TurnHost<Puzzling>;
  heading: ReactNode;
  back: { label: string; go(): void };
  /** What the dragon says when it has nothing else to. */
  tip: string;
  /** What F1 explains. */
  topic: HelpTopic;
  /** A riddle's first hint. */
  idea?: string;
  /** For a board whose par need not be sought. Null if it cannot be won. */
  par?: number | null;
  showMe?: boolean;
  hidden?: boolean;
  belowTools?: ReactNode;
  /** Shown once the board is cleared. */
  onward: ReactNode;
  children?: ReactNode;
}

/** A board with undo, hints and the solution at hand: Practice, the road's, the shelf's and the daily one. */
export function PuzzleScreen(props: PuzzleScreenProps): ReactElement {
  const { host, heading, back, tip, topic, idea, showMe = false, hidden, belowTools, onward, children } = props;
  const shortcuts = shortcutsBeside(Object.values(useObserved(boomSettings).keys).map(useKeyNames()));
  const state = useObserved(host);
  const [darts] = useState(() => new Darts(host));
  const [play] = useState(() => new Play(darts));
  const coach = useCoach(state, darts, play, { showMe, idea });
  useHelpTopic(topic);
  const [isInTheAir, setInTheAir] = useState(false);
  const [confirm, question] = useConfirm();
  const boardElement = useRef<HTMLDivElement>(null);
  const descriptionId = useId();
  const toolbar = useRef<HTMLDivElement>(null);
  const boardHasFocus = useHasFocus(boardElement);

  const { start, shot, shots, outcome } = state;
  const { advice, solution, demonstrating } = coach;
  const live = outcome === 'playing' && !demonstrating;
  const { par = solution === null ? null : solution?.length } = props;
  const stars = typeof par === 'number' ? starsEarned(state, par) : null;
  const toggleSolution = (): void =>
    confirm(demonstrating ? null : questionBeforeShowing(state), coach.toggleDemonstration);
  const tools: Record<Tool, (() => void) | undefined> = {
    Undo: state.canUndo || isInTheAir ? () => darts.rewind({ type: 'undo' }) : undefined,
    Redo: state.canRedo ? () => darts.rewind({ type: 'redo' }) : undefined,
    Restart: () => darts.rewind({ type: 'restart' }),
    Hint: outcome === 'won' || shot?.kind === 'mismatch' ? undefined : coach.askForHint,
  };
  const toolNames = Object.keys(tools) as Tool[];
  useEvents(darts, (event) => {
    playSound(soundOf(event));
    setInTheAir(event.type === 'fired');
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('beforeunload', () => darts.landAtOnce(), listening);
    return () => listening.abort();
  }, [darts]);
  // With no clock to stop, the pause key leads to the tools.
  useControls(play, live && boardHasFocus, () => focusTools(toolbar.current));
  // So does any button of the gamepad while there is nothing to fire, or B would lead off the board after a slip.
  useEffect(() => {
    if (live || !boardHasFocus) return undefined;
    return claimGamepad((_, pressed) => pressed && focusTools(toolbar.current));
  }, [live, boardHasFocus]);
  useShortcuts(Object.fromEntries(toolNames.map((name) => [TOOL_KEYS[name].toLowerCase(), tools[name]])), {
    alsoWithCtrl: true,
  });
  // A win hands the focus to the way onward, which goes again with an undo.
  const isWon = outcome === 'won';
  useEffect(() => {
    if (!isWon) boardElement.current?.focus();
  }, [isWon]);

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
    <Screen className="boom-round" back={back}>
      <aside className="boom-side panel stack">
        {heading}
        <Facts
          rows={[
            ['Shots', shots.length],
            ['Par', par === null ? 'none' : (par ?? '…')],
          ]}
        />
        <div ref={toolbar} className="boom-tools">
          {toolNames.map((name) => tool(name, shortcuts[name], tools[name]))}
          {tool(demonstrating ? 'Stop' : 'Show the solution', null, solution ? toggleSolution : undefined)}
          <CopyCode board={par === null ? null : start} />
        </div>
        {belowTools}
      </aside>
      <BoardView
        ref={boardElement}
        play={play}
        code={encodeBoard(start)}
        live={live}
        hint={advice?.undos === 0 ? advice.solution[0] : undefined}
        hidden={hidden}
        describedBy={descriptionId}
        fatal={(outcome === 'lost' && shot) || undefined}
      />
      {!hidden && <Narrator id={descriptionId} state={state} play={play} />}
      {stars !== null && (
        <div className="boom-prize" aria-hidden>
          <Stars earned={stars} />
        </div>
      )}
      <div className="boom-coach">
        {hasPieces(start) && outcome !== 'won' && (
          <Scroller className="panel" label="What the pieces do">
            <Legend pieces={start.pieces} />
          </Scroller>
        )}
        <div className="panel stack">
          <p role="status">
            {stars !== null && <Stars earned={stars} />}{' '}
            {commentOn(state, coach, usePalette()) ?? coach.knownIdea ?? tip}
          </p>
          {outcome === 'won' && <Onward>{onward}</Onward>}
        </div>
        <Dragon mood={MOODS[outcome]} />
      </div>
      {children}
      {question}
    </Screen>
  );
}
