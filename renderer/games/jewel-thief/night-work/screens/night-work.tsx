import type { ReactElement } from 'react';
import { Host } from '../../../../platform/host';
import { useRouter } from '../../../../ui/router';
import type { WorldEntry } from '../../requests';
import { attemptAt, type JobSession } from '../session';
import { Den, HOSTINGS, type JobKind } from './den';
import { JobScreen } from './job-screen';
import { Night } from './night';

type Route = { name: 'den' } | { name: 'job'; kind: JobKind; host: Host<JobSession> };

interface NightWorkProps {
  /** Whether to go straight back into an unfinished job. */
  resumes: boolean;
  leave(): void;
  edit(entry: WorldEntry): void;
}

function unfinished(): Route | undefined {
  return (['career', 'single'] as const).flatMap((kind): Route[] => {
    const host = Host.resume(HOSTINGS[kind]);
    return host ? [{ name: 'job', kind, host }] : [];
  })[0];
}

export default function NightWork({ resumes, leave, edit }: NightWorkProps): ReactElement {
  const { route, go, show } = useRouter<Route>(() => (resumes && unfinished()) || { name: 'den' });
  const play = (kind: JobKind, host: Host<JobSession>): void => go({ name: 'job', kind, host });
  return (
    <Night place={route.name === 'job' ? route.host.value.job.place : 'den'}>
      {show({
        den: () => <Den leave={leave} play={play} />,
        job: ({ kind, host }) => (
          <JobScreen
            host={host}
            back={{ label: 'Back to the den', go: () => go({ name: 'den' }) }}
            again={
              kind === 'single' ? () => play(kind, Host.begin(HOSTINGS.single, attemptAt(host.value.job))) : undefined
            }
            edit={edit}
          />
        ),
      })}
    </Night>
  );
}
