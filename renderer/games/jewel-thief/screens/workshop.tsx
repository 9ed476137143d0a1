import './workshop.css';
import { type ReactElement, useMemo, useState } from 'react';
import folder from '~icons/game-icons/open-folder';
import { counted } from '../../../core/words';
import { useJob } from '../../../platform/jobs';
import { Button } from '../../../ui/components/button';
import { Choice } from '../../../ui/components/fields';
import { Screen } from '../../../ui/components/screen';
import { Scroller } from '../../../ui/components/scroller';
import { ask } from '../bridge';
import type { Report } from '../checker/check';
import { Blueprint, READABLE_SCALE, sheetOf } from '../map/blueprint';
import { chartFloors } from '../map/chart';
import { Viewer } from '../map/viewer';
import { type OpenWorld, openTrial, titleOf } from '../modes';
import type { WorldEntry } from '../requests';
import { blankState, Situation } from '../rules/state';
import { checkerJob } from '../workers/jobs';
import type { WorldFiles } from '../world/files';
import { linesOf, type Problem } from '../world/problems';
import { readWorld } from '../world/read-world';
import { useLiveFiles } from './use-live-files';

const PROBLEMS_SHOWN = 200;
const LONGEST_QUOTE = 600;
const VERDICTS: Record<Report['verdict'] | 'checking' | 'failed', [title: string, meaning: string]> = {
  checking: ['Checking…', 'The files have been read.'],
  failed: ['The check failed', 'The fault is the checker’s, and your files are untouched.'],
  winnable: ['Winnable', 'A walkthrough was found, and played to the end.'],
  unwinnable: ['Unwinnable', 'The first problem below says why.'],
  undecided: ['Undecided', 'No win was found, but there may be one.'],
  unreadable: ['Cannot be played', 'Mend the errors below, and save.'],
};

function ProblemList({ problems, files }: { problems: Problem[]; files: WorldFiles }): ReactElement {
  const lines = useMemo(
    () => new Map(Object.values(files.files).map(({ name, text }) => [name, linesOf(text)])),
    [files],
  );
  return (
    <Scroller label="Problems" className="thief-problems">
      {problems.length === 0 && <p>No problems. Edit a file and save it, and this page follows.</p>}
      {[...problems.slice(0, PROBLEMS_SHOWN).entries()].map(([place, { file, line, severity, message }]) => {
        const quote = lines.get(file)?.[line - 1]?.slice(0, LONGEST_QUOTE);
        return (
          <article key={place} className={`thief-${severity}`}>
            <b>{`${severity === 'error' ? 'Error' : 'Warning'} in ${file}${quote === undefined ? '' : `, line ${line}`}`}</b>
            <p>{message}</p>
            {quote && <code>{quote}</code>}
          </article>
        );
      })}
      {problems.length > PROBLEMS_SHOWN && <p>And {counted(problems.length - PROBLEMS_SHOWN, 'more problem')}.</p>}
    </Scroller>
  );
}

interface WorkshopProps {
  entry: WorldEntry;
  leave(): void;
  tryOut(trial: OpenWorld): void;
}

export function Workshop(props: WorkshopProps): ReactElement | null {
  const files = useLiveFiles(props.entry.id);
  return files && <Bench {...props} files={files} />;
}

function Bench({ entry, leave, tryOut, files }: WorkshopProps & { files: WorldFiles }): ReactElement {
  const { world, playable, problems } = useMemo(() => readWorld(files), [files]);
  const floors = useMemo(() => chartFloors(new Situation(world, blankState(world, world.start)), 'author'), [world]);
  const { output: report, retry } = useJob(checkerJob, files);
  const [chosen, setChosen] = useState('');

  const room = world.rooms.get(chosen) ?? world.rooms.get(world.start);
  const floor = floors.find(({ id }) => id === room?.floor);
  const [verdict, meaning] = VERDICTS[report?.verdict ?? (retry ? 'failed' : 'checking')];
  const counts = [
    counted(world.rooms.size, 'room'),
    counted(world.items.size, 'item'),
    counted(world.puzzles.size, 'puzzle'),
    counted(world.characters.size, 'character'),
  ];
  const nextRoom = (): void => {
    const rooms = floor?.rooms ?? [];
    setChosen(rooms[(rooms.findIndex(({ id }) => id === room?.id) + 1) % rooms.length]?.id ?? '');
  };

  return (
    <Screen className="thief-workshop" back={{ label: 'Back to the worlds', go: leave }}>
      <header>
        <h1 dir="auto">Workshop: {titleOf(entry, world)}</h1>
      </header>
      <section className="panel" aria-label="Map">
        {room && floor ? (
          <>
            <Choice
              label="Floor"
              hideLabel
              options={floors.map(({ id, name }) => [id, name])}
              value={floor.id}
              onChange={(id) => setChosen(floors.find((each) => each.id === id)?.rooms[0]?.id ?? '')}
            />
            <Viewer
              key={floor.id}
              sheet={sheetOf(floor)}
              leastScale={READABLE_SCALE / 3}
              here={room.id}
              onRoomClick={setChosen}
              tools={
                <Button look="small" data-use="repeats" onClick={nextRoom}>
                  Next room
                </Button>
              }
            >
              <Blueprint floor={floor} title={titleOf(entry, world)} here={room.id} />
            </Viewer>
          </>
        ) : (
          <p className="centred">The map appears here as soon as Room.txt has a room in it.</p>
        )}
      </section>
      <section className="panel" aria-label="Checker">
        <div role="status" className={`thief-verdict ${report?.verdict ?? ''}`}>
          <h2>{verdict}</h2>
          <p>{meaning}</p>
          <small>{counts.join(', ')}</small>
        </div>
        <ProblemList problems={report?.problems ?? problems} files={files} />
        <div className="thief-tools">
          {retry && (
            <Button look="small" onClick={retry}>
              Check again
            </Button>
          )}
          <Button
            look="small"
            first
            disabled={!playable}
            onClick={() => room && tryOut(openTrial(entry, world, room.id))}
          >
            Play from {room?.name ?? 'the start'}
          </Button>
          <Button
            look="small"
            disabled={report?.verdict !== 'winnable'}
            onClick={() => tryOut(openTrial(entry, world, world.start, report?.walkthrough))}
          >
            Watch the walkthrough
          </Button>
          <Button look="small" icon={folder} onClick={() => void ask('showWorld', entry.id)}>
            Show the folder
          </Button>
        </div>
      </section>
    </Screen>
  );
}
