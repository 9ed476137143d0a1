import '../../screens/play/sidebar.css';
import './job-panel.css';
import { type ReactElement, useEffect, useState } from 'react';
import rewind from '~icons/game-icons/backward-time';
import bulb from '~icons/game-icons/light-bulb';
import scroll from '~icons/game-icons/tied-scroll';
import { useJob } from '../../../../platform/jobs';
import { Button } from '../../../../ui/components/button';
import { useConfirm } from '../../../../ui/components/confirm-dialog';
import { Dialog } from '../../../../ui/components/dialog';
import { Icon } from '../../../../ui/components/icon';
import { Tipped } from '../../../../ui/components/tipped';
import { classes } from '../../../../ui/format';
import { focusFirst } from '../../../../ui/input/focus';
import { snapshotOf } from '../../rules/saves/snapshots';
import type { State } from '../../rules/state';
import type { Snapshot } from '../../schema';
import type { Click } from '../../screens/play/click';
import { Pack } from '../../screens/play/pack';
import type { Job } from '../schema';
import type { JobIntent, JobState } from '../session';
import { lootIn } from '../stars';
import {
  gradeText,
  HINT_TIP,
  hinting,
  parsText,
  restarting,
  STAR_NAMES,
  STAR_RULES,
  starsBrief,
  turnText,
} from '../text/play';
import { advising } from '../workers/jobs';
import { pictureOf } from './art';
import { CopyCode } from './sharing';
import { STAR_ICONS, STAR_ORDER } from './stars';

interface JobPanelProps {
  game: JobState;
  send(intent: JobIntent): void;
  click: Click;
  /** Leaves the brief to the transcript, which begins with it. */
  startsAtOnce?: boolean;
}

/** How each star stands. One that is out of reach is marked as lost. */
function Prospects({ game }: { game: JobState }): ReactElement {
  const { job, now, conduct, hadAHint } = game;
  const loot = lootIn(now);
  const prospects = {
    unseen: [conduct.wasSeen ? 'Seen' : 'Unseen', conduct.wasSeen],
    loot: [`Loot ${loot.filter((item) => now.held(item) > 0).length} of ${loot.length}`, false],
    par: [turnText(job, conduct, now), hadAHint || conduct.turns > job.bestWithLoot.turns],
  } as const;
  return (
    <div className="night-prospects">
      {STAR_ORDER.map((name) => (
        <Tipped
          key={name}
          className={classes(prospects[name][1] && 'lost')}
          tip={`${STAR_NAMES[name]}: ${STAR_RULES[name]}${name === 'par' ? ` ${parsText(job)}` : ''}`}
        >
          <Icon svg={STAR_ICONS[name]} />
          {prospects[name][0]}
        </Tipped>
      ))}
    </div>
  );
}

/** A hint that comes after the thief has moved on is dropped, and costs nothing. */
function useAdvice({ job, now }: JobState, send: JobPanelProps['send']): [boolean, () => void] {
  const [asked, setAsked] = useState<{ about: State; input: { job: Job; state: Snapshot } } | null>(null);
  if (asked && asked.about !== now.state) setAsked(null);
  const input = asked?.about === now.state ? asked.input : null;
  const { output, retry } = useJob(advising, input);
  useEffect(() => {
    if (output || retry) setAsked(null);
    if (output) send({ type: 'advised', commands: output });
  }, [output, retry, send]);
  return [input !== null, () => input ?? setAsked({ about: now.state, input: { job, state: snapshotOf(now.state) } })];
}

function Brief({ game: { job, now }, onClose }: { game: JobState; onClose(): void }): ReactElement {
  const actions = (
    <>
      <Button look="primary" first onClick={onClose}>
        To work
      </Button>
      <CopyCode job={job} />
    </>
  );
  return (
    <Dialog title={`${job.title} · ${gradeText(job.grade)}`} className="wide" onClose={onClose} actions={actions}>
      <div className="night-brief">
        <img src={pictureOf(job.place)} alt="" />
        <div className="stack">
          {now.world.intro.map((text) => (
            <p key={text}>{text}</p>
          ))}
          <b>{starsBrief(job)}</b>
        </div>
      </div>
    </Dialog>
  );
}

export function JobPanel({ game, send, click, startsAtOnce }: JobPanelProps): ReactElement {
  const [confirm, question] = useConfirm();
  const [isThinking, advise] = useAdvice(game, send);
  const [showsBrief, setShowsBrief] = useState(game.conduct.turns === 0 && !startsAtOnce);
  // A brief that opens with the screen has nothing to hand the focus back to, and the arrows must reach the plan.
  useEffect(() => {
    if (!showsBrief) focusFirst(document.body);
  }, [showsBrief]);
  return (
    <aside className="thief-side panel">
      <Prospects game={game} />
      <div className="thief-means">
        <Pack now={game.now} click={click} />
        <div className="thief-tools">
          <Button look="small" icon={scroll} onClick={() => setShowsBrief(true)}>
            Brief
          </Button>
          <Button look="small" icon={bulb} data-tip={HINT_TIP} onClick={() => confirm(hinting(game), advise)}>
            {isThinking ? 'Thinking…' : 'Hint'}
          </Button>
          <Button
            look="small"
            icon={rewind}
            onClick={() => confirm(restarting(game), () => click('restart', { type: 'restart' }))}
          >
            Restart
          </Button>
        </div>
      </div>
      {showsBrief && <Brief game={game} onClose={() => setShowsBrief(false)} />}
      {question}
    </aside>
  );
}
