import './workshop.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import folder from '~icons/game-icons/open-folder';
import parcel from '~icons/game-icons/present';
import { counted } from '../../../../core/words';
import { useJob } from '../../../../platform/jobs';
import { pagePlayer } from '../../../../platform/players';
import { Button } from '../../../../ui/components/button';
import { Screen } from '../../../../ui/components/screen';
import { ask } from '../../bridge';
import type { Report } from '../../checker/check';
import { type OpenWorld, openTrial } from '../../hosting';
import type { ChartFloor, ChartRoom } from '../../map/chart-schema';
import type { WorldEntry } from '../../requests';
import { checkerJob } from '../../workers/jobs';
import { readPlayable } from '../../workers/reading';
import { useSharing } from '../shelf/share-dialog';
import { useLiveFiles } from './use-live-files';
import { type Surveyed, useSurvey } from './use-survey';
import { WorkshopMap } from './workshop-map';
import { ProblemList } from './workshop-problems';

type Verdict = Report['verdict'] | 'reading' | 'checking' | 'failed';

const VERDICTS: Record<Verdict, [title: string, meaning: string]> = {
  reading: ['Reading…', 'A large world takes a moment.'],
  checking: ['Checking…', 'The files have been read.'],
  failed: ['The check failed', 'The fault is the checker’s, and your files are untouched.'],
  winnable: ['Winnable', 'A walkthrough was found, and played to the end.'],
  unwinnable: ['Unwinnable', 'The first problem below says why.'],
  undecided: ['Undecided', 'No win was found, but there may be one.'],
  unreadable: ['Cannot be played', 'Mend the errors below, and save.'],
};

/** By world. A trial takes the workshop off the screen, and the author comes back to the same room. */
const chosenRooms = new Map<string, string>();

interface WorkshopProps {
  entry: WorldEntry;
  leave(): void;
  tryOut(trial: OpenWorld): void;
}

export function Workshop(props: WorkshopProps): ReactElement | null {
  const files = useLiveFiles(props.entry.id);
  const { surveyed, retry } = useSurvey(files);
  if (surveyed) return <Bench {...props} {...surveyed} />;
  return (
    files && (
      <Screen className="thief-workshop" back={{ label: 'Back to the worlds', go: props.leave }}>
        <header>
          <h1 dir="auto">Workshop: {props.entry.name}</h1>
        </header>
        <section className="panel" aria-label="Map" />
        <section className="panel" aria-label="Checker">
          <Status verdict={retry ? 'failed' : 'reading'} />
          {retry && (
            <Button look="small" onClick={retry}>
              Check again
            </Button>
          )}
        </section>
      </Screen>
    )
  );
}

function Status({ verdict, note }: { verdict: Verdict; note?: string }): ReactElement {
  const [title, meaning] = VERDICTS[verdict];
  return (
    <div role="status" className={`thief-verdict ${verdict}`}>
      <h2>{title}</h2>
      <p>{meaning}</p>
      {note && <small>{note}</small>}
    </div>
  );
}

function findRoom(floors: ChartFloor[], id: string): { floor: ChartFloor; room: ChartRoom } | undefined {
  return floors.flatMap((floor) => floor.rooms.filter((room) => room.id === id).map((room) => ({ floor, room })))[0];
}

function Bench({ entry, leave, tryOut, files, survey }: WorkshopProps & Surveyed): ReactElement {
  const { start, playable, problems, counts, floors } = survey;
  const { output: report, retry } = useJob(checkerJob, files);
  const [share, shareDialog] = useSharing();
  const [chosen, setChosen] = useState(chosenRooms.get(entry.id) ?? '');
  useEffect(() => void chosenRooms.set(entry.id, chosen), [entry.id, chosen]);

  // A large world takes a moment to read, in which the author may leave, or ask for another trial.
  const trialsAsked = useRef(0);
  useEffect(() => () => void trialsAsked.current++, []);
  const play = async (from: string, script?: string[]): Promise<void> => {
    const asked = ++trialsAsked.current;
    const read = await readPlayable(files);
    if (read && asked === trialsAsked.current) tryOut(openTrial(entry, read.world, from, script));
  };

  const title = survey.title ?? entry.name;
  const { room, floor } = findRoom(floors, chosen) ?? findRoom(floors, start) ?? {};
  return (
    <Screen className="thief-workshop" back={{ label: 'Back to the worlds', go: leave }}>
      <header>
        <h1 dir="auto">Workshop: {title}</h1>
      </header>
      <section className="panel" aria-label="Map">
        {room && floor ? (
          <WorkshopMap floors={floors} floor={floor} title={title} chosen={room.id} choose={setChosen} />
        ) : (
          <p className="centred">The map appears here as soon as Room.txt has a room in it.</p>
        )}
      </section>
      <section className="panel" aria-label="Checker">
        <Status
          verdict={report?.verdict ?? (retry ? 'failed' : 'checking')}
          note={Object.entries(counts)
            .map(([kind, count]) => counted(count, kind))
            .join(', ')}
        />
        <ProblemList
          problems={report?.problems ?? problems}
          files={files}
          watch={(commands) => void play(start, commands)}
        />
        <div className="thief-tools">
          {retry && (
            <Button look="small" onClick={retry}>
              Check again
            </Button>
          )}
          <Button look="small" first disabled={!playable} onClick={() => room && void play(room.id)}>
            Play from {room?.name ?? 'the start'}
          </Button>
          <Button
            look="small"
            disabled={report?.verdict !== 'winnable'}
            onClick={() => void play(start, report?.walkthrough)}
          >
            Watch the walkthrough
          </Button>
          <Button look="small" icon={folder} onClick={() => void ask('showWorld', pagePlayer(), entry.id)}>
            Show the folder
          </Button>
          <Button look="small" icon={parcel} disabled={!playable} onClick={() => share({ ...entry, name: title })}>
            Share this world
          </Button>
        </div>
      </section>
      {shareDialog}
    </Screen>
  );
}
