import type { ReactElement } from 'react';
import { Host } from '../../../../platform/host';
import { useRouter } from '../../../../ui/router';
import type { WorldEntry } from '../../requests';
import { attemptAt, type JobSession } from '../session';
import type { WayIn } from '../way-in';
import { Den, HOSTINGS, type JobKind } from './den';
import { FirstJob } from './first-job';
import { JobScreen } from './job-screen';
import { Night } from './night';

type Route = { name: 'den' | 'first-job' } | { name: 'job'; kind: JobKind; host: Host<JobSession> };

interface NightWorkProps {
  wayIn: WayIn;
  leave(): void;
  edit(entry: WorldEntry): void;
}

function firstRoute(wayIn: WayIn): Route {
  if (wayIn === 'den' || wayIn === 'first-job') return { name: wayIn };
  const host = Host.resume(HOSTINGS[wayIn]);
  return host ? { name: 'job', kind: wayIn, host } : { name: 'den' };
}

export default function NightWork({ wayIn, leave, edit }: NightWorkProps): ReactElement {
  const { route, go, show } = useRouter(() => firstRoute(wayIn));
  const play = (kind: JobKind, host: Host<JobSession>): void => go({ name: 'job', kind, host });
  return (
    <Night place={route.name === 'job' ? route.host.value.job.place : 'den'}>
      {show({
        den: () => <Den leave={leave} play={play} />,
        'first-job': () => <FirstJob leave={leave} play={(host) => play('career', host)} />,
        job: ({ kind, host }) => (
          <JobScreen
            host={host}
            startsAtOnce={kind === 'career'}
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
