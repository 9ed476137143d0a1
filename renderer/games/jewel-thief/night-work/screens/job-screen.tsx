import type { ReactElement } from 'react';
import type { Host } from '../../../../platform/host';
import { useObserved } from '../../../../platform/observable';
import { Screen } from '../../../../ui/components/screen';
import { Defeat } from '../../screens/play/endings';
import { Story, useStory } from '../../screens/play/story';
import { Table } from '../../screens/play/table';
import type { JobSession } from '../session';
import { countdownsIn } from '../text/play';
import type { WaysOn } from './debrief';
import { Debrief } from './debrief';
import { JobPanel } from './job-panel';

type JobScreenProps = WaysOn & { host: Host<JobSession>; startsAtOnce?: boolean };

function Working({ host, back, startsAtOnce }: JobScreenProps): ReactElement {
  const game = useObserved(host);
  const { job, now, isLost } = game;
  const story = useStory(host, { id: job.code, title: job.title }, back.go);
  return (
    <Screen className="thief-play cased" back={{ ...back, go: story.leave }}>
      <Table game={game} title={job.title} send={host.send} />
      <Story game={game} story={story} title={job.title} countdowns={countdownsIn(now)}>
        {(now.state.outcome === 'dead' || isLost) && <Defeat click={story.click} />}
      </Story>
      <JobPanel game={game} send={host.send} click={story.click} startsAtOnce={startsAtOnce} />
    </Screen>
  );
}

export function JobScreen(props: JobScreenProps): ReactElement {
  const game = useObserved(props.host);
  return game.result ? <Debrief {...props} game={game} result={game.result} /> : <Working {...props} />;
}
