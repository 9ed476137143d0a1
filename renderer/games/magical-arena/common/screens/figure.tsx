import './figure.css';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { PosePicture } from '../../../../ui/components/pose';
import { classes } from '../../../../ui/format';
import { POSES, type Pose } from '../content/pictures';
import type { Side } from '../rules/dice';
import { figureOf } from './art';

/** What a figure acts out. */
export interface Action {
  strikes: boolean;
  /** The damage of a blow at it, or null if none came. */
  struckFor: number | null;
  healed?: number;
  /** Where both strike, this one goes second. */
  isSecond?: boolean;
}

const BLOW_MS = 500;
/** How far into a blow it lands. */
const LANDS_MS = 250;
export const EXCHANGE_MS = 2 * BLOW_MS + 150;

type Cue = [atMs: number, pose: Pose];

/** Only a figure that is struck after its own blow waits for it. */
const struckAt = ({ isSecond }: Action): number => LANDS_MS + (isSecond === false ? BLOW_MS : 0);

function cuesOf(action: Action, rest: Pose): Cue[] {
  const { strikes, struckFor, isSecond } = action;
  const [lungesAt, struck] = [isSecond ? BLOW_MS : 0, struckAt(action)];
  const cues: Cue[] = [[0, 'ready']];
  if (strikes) cues.push([lungesAt, 'strike']);
  if (strikes && !isSecond) cues.push([BLOW_MS, 'ready']);
  if (struckFor !== null) cues.push([struck, struckFor > 0 ? 'reel' : 'guard']);
  cues.sort(([a], [b]) => a - b);
  return [...cues, [(cues.at(-1)?.[0] ?? 0) + BLOW_MS - 100, rest]];
}

type Beat = string | number;

/** Follows the cues from the moment that the beat changes. */
function usePose(cues: Cue[], beat: Beat): Pose | undefined {
  const [cued, setCued] = useState<{ beat: Beat; pose: Pose }>();
  const startTimers = useEffectEvent((from: Beat) =>
    cues.map(([atMs, pose]) => setTimeout(setCued, atMs, { beat: from, pose })),
  );
  useEffect(() => {
    const timers = startTimers(beat);
    return () => timers.forEach(clearTimeout);
  }, [beat]);
  return cued?.beat === beat ? cued.pose : cues.findLast(([atMs]) => atMs === 0)?.[1];
}

interface FigureProps {
  side: Side;
  name: string;
  isDown: boolean;
  action: Action | null;
  /** The action is played whenever this changes. */
  beat: Beat;
}

export function Figure({ side, name, isDown, action, beat }: FigureProps): ReactElement {
  const rest = isDown ? 'fall' : 'ready';
  const pose = usePose(action ? cuesOf(action, rest) : [[0, rest]], beat);

  const { struckFor = null, healed = 0 } = action ?? {};
  return (
    <div className={classes(`arena-figure side-${side}`, isDown && 'down')} data-pose={pose} data-spared aria-hidden>
      {POSES.map((each) => (
        <PosePicture key={each} src={figureOf(name, each)} className={classes(each === pose && 'posed')} />
      ))}
      {action && struckFor !== null && (
        <b
          key={`struck ${beat}`}
          className={classes('floating', struckFor > 0 && 'harm')}
          style={{ animationDelay: `${struckAt(action)}ms` }}
        >
          {struckFor > 0 ? `−${struckFor}` : 'Blocked'}
        </b>
      )}
      {healed > 0 && (
        <b key={`healed ${beat}`} className="floating cure">
          +{healed}
        </b>
      )}
    </div>
  );
}
