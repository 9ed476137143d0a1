import { useEffect, useMemo, useState } from 'react';
import { type JobState, useJob } from '../../../../platform/jobs';
import type { Report } from '../../checker/check';
import { draftOf, isDrafted } from '../../editor/draft';
import { adoptLayout } from '../../map/layout';
import type { ReadWorld } from '../../reader/read-world';
import { checkerJob, readerJob } from '../../workers/jobs';
import { isSmall } from '../../workers/reading';
import { FILE_NAMES, type FileKind, type WorldFiles } from '../../world/files';

/** A pause in typing, after which slow work begins. */
const PAUSE_MS = 500;

const isAlike = (one: WorldFiles, other: WorldFiles): boolean =>
  one.failures === other.failures &&
  (Object.keys(FILE_NAMES) as FileKind[]).every((kind) => one.files[kind] === other.files[kind]);

/** Null until the files have stopped changing. An edit that is undone before then leaves nothing to do again. */
function useAtRest(files: WorldFiles): WorldFiles | null {
  const [resting, setResting] = useState(files);
  const isAtRest = isAlike(resting, files);
  useEffect(() => {
    if (isAtRest) return undefined;
    const timer = setTimeout(() => setResting(files), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [files, isAtRest]);
  return isAtRest ? resting : null;
}

/** The latest world to have been read. A large one is read in a worker, and the last stays on show meanwhile. */
export function useReading(files: WorldFiles): JobState<ReadWorld> {
  const atOnce = useMemo(() => (isDrafted(files) || isSmall(files) ? draftOf(files).read : undefined), [files]);
  const resting = useAtRest(files);
  const { output, retry } = useJob(readerJob, atOnce ? null : resting);
  if (output) adoptLayout(output.world, output.layout);
  const read = atOnce ?? output;
  const [last, setLast] = useState(read);
  if (read && read !== last) setLast(read);
  return { output: retry ? undefined : (read ?? last), retry };
}

/** The checker waits for the first reading, which the author is waiting for too. */
export function useReport(files: WorldFiles, isRead: boolean): JobState<Report> {
  const resting = useAtRest(files);
  return useJob(checkerJob, isRead ? resting : null);
}
