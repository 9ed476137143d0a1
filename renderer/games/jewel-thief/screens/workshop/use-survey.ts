import { useMemo, useState } from 'react';
import { useJob } from '../../../../platform/jobs';
import { surveyJob } from '../../workers/jobs';
import { isSmall } from '../../workers/reading';
import { type Survey, surveyOf } from '../../workers/survey';
import type { WorldFiles } from '../../world/files';

export interface Surveyed {
  files: WorldFiles;
  survey: Survey;
}

/** The latest files to have been read through. They stay while newer ones are read, so a save never blanks the map. */
export function useSurvey(files: WorldFiles | null): { surveyed: Surveyed | null; retry: (() => void) | undefined } {
  const atOnce = useMemo(() => (files && isSmall(files) ? surveyOf(files) : undefined), [files]);
  const { output, retry } = useJob(surveyJob, atOnce ? null : files);
  const [surveyed, setSurveyed] = useState<Surveyed | null>(null);
  const survey = atOnce ?? output;
  if (files && survey && survey !== surveyed?.survey) setSurveyed({ files, survey });
  return { surveyed: retry ? null : surveyed, retry };
}
