import './workshop.css';
import { lazy, type ReactElement, Suspense, useMemo, useState } from 'react';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { Screen } from '../../../../ui/components/screen';
import { useKeyDown } from '../../../../ui/input/keys';
import { causesIn, kindOfFile } from '../../editor/causes';
import { within } from '../../editor/selection';
import type { OpenWorld } from '../../hosting';
import type { WorldEntry } from '../../requests';
import { CAUTIONS, KEEPING } from '../../text/workshop';
import type { Problem } from '../../world/problems';
import { copyOf } from '../shelf/new-world';
import { useSharing } from '../shelf/share-dialog';
import { Board } from './board';
import { type Desk, useDesk, useEditState } from './desk';
import { Toolbar } from './toolbar';
import { useHands } from './use-hands';
import { useReading, useReport } from './use-reading';
import { useTrials } from './use-trials';
import { VerdictStrip } from './verdict';

const TextPane = lazy(() => import('./text-pane'));

const NONE: Problem[] = [];
/** More marks than this would tell nobody anything. */
const MOST_MARKED = 500;

interface WorkshopProps {
  entry: WorldEntry;
  leave(): void;
  edit(other: WorldEntry): void;
  tryOut(trial: OpenWorld): void;
}

export default function Workshop(props: WorkshopProps): ReactElement | null {
  const desk = useDesk(props.entry);
  return (
    desk && (
      <Screen className="thief-workshop" back={{ label: 'Back to the worlds', go: props.leave }}>
        <Bench {...props} desk={desk} />
      </Screen>
    )
  );
}

function Bench({ desk, entry, edit, tryOut }: WorkshopProps & { desk: Desk }): ReactElement {
  const [files, unsaved] = [useEditState(desk, 'files'), useEditState(desk, 'problem')];
  const pictureEdits = useEditState(desk, 'pictureEdits');
  const [chosen, turnedTo] = [useObserved(desk.selection), useObserved(desk.passage)];
  const { output: read, retry: readAgain } = useReading(files);
  const { output: report, retry: checkAgain } = useReport(files, read !== undefined);
  const { play, carryOn } = useTrials(desk, entry, tryOut);
  const [share, shareDialog] = useSharing(report && CAUTIONS[report.verdict]);
  const { world, playable = false } = read ?? {};
  const selection = world ? within(world, chosen) : chosen;
  const [hands, question] = useHands(desk, selection);

  // The last check's problems stay while the next is made, so that typing does not make them flicker.
  const [checked, setChecked] = useState(report);
  if (report && report !== checked) setChecked(report);
  const problems = (playable && checked && checked.verdict !== 'unreadable' ? checked : read)?.problems ?? NONE;
  // What the reader objects to is in the writing of a line, and is mended there.
  const causeOf = useMemo(() => {
    const inText = new Set(read?.problems.map(({ message }) => message));
    const find = read && problems.length > 0 ? causesIn(read.world) : null;
    return (problem: Problem) => (inText.has(problem.message) ? null : (find?.(problem) ?? null));
  }, [read, problems]);
  const troubles = useMemo(
    () =>
      new Map(
        problems
          .slice(0, MOST_MARKED)
          .toReversed()
          .map((each) => [causeOf(each)?.room ?? '', each.severity]),
      ),
    [problems, causeOf],
  );

  const hasPlan = world !== undefined && world.rooms.size > 0;
  const roomless = useMemo(() => ({ kind: 'rooms' }) as const, []);
  const passage = turnedTo ?? (hasPlan ? null : roomless);
  const goTo = (problem: Problem): void => {
    const [cause, kind] = [turnedTo ? null : causeOf(problem), kindOfFile(files, problem.file)];
    if (cause) desk.selection.value = cause;
    else if (kind) desk.passage.value = { kind, line: problem.line };
  };
  useKeyDown((event) => {
    if (event.key !== 'Escape' || !turnedTo) return;
    event.preventDefault();
    desk.passage.value = null;
  });

  const title = world?.title ?? entry.name;
  const retry = readAgain ?? checkAgain;
  const saveACopy = async (): Promise<void> => {
    const copy = await copyOf({ ...entry, name: title }, files);
    if (!copy) return;
    desk.copied = files.files;
    edit(copy);
  };
  return (
    <>
      <Toolbar
        desk={desk}
        title={title}
        isPlayable={playable}
        play={() => play(null)}
        carryOn={carryOn}
        share={() => void desk.session.settled.then(() => desk.state.value.isSaved && share({ ...entry, name: title }))}
      />
      {unsaved && (
        <div className="workshop-unsaved" role="alert">
          <p>{`${unsaved} ${KEEPING.unsaved}`}</p>
          <Button look="small" onClick={() => void saveACopy()}>
            Save as a new world
          </Button>
        </div>
      )}
      {world && !passage && (
        <Board
          {...hands}
          {...{ desk, entry, files, world, selection, pictureEdits, troubles }}
          playFrom={playable ? play : null}
        />
      )}
      {world && passage && (
        <Suspense>
          <TextPane
            {...{ entry, files, world, problems, passage }}
            type={hands.type}
            turnTo={(next) => Object.assign(desk.passage, { value: next })}
          />
        </Suspense>
      )}
      <VerdictStrip
        {...{ world, files, problems, goTo, retry }}
        verdict={retry ? 'failed' : !read ? 'reading' : !playable ? 'unreadable' : (report?.verdict ?? 'checking')}
        walkthrough={report?.walkthrough ?? []}
        isOnThePlan={(problem) => !passage && causeOf(problem) !== null}
        watch={(commands) => play(null, commands)}
      />
      {question}
      {shareDialog}
    </>
  );
}
