import './figure.css';
import { type ReactElement, useEffect, useState } from 'react';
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

interface FigureProps {
  side: Side;
  name: string;
  isDown: boolean;
  action: Action | null;
}

/** It acts as it appears, so give each action a key. */
export function Figure({ side, name, isDown, action }: FigureProps): ReactElement {
  const rest = isDown ? 'fall' : 'ready';
  const [cues] = useState((): Cue[] => (action ? cuesOf(action, rest) : [[0, rest]]));
  const [pose, setPose] = useState(cues.findLast(([atMs]) => atMs === 0)?.[1]);
  useEffect(() => {
    const timers = cues.map(([atMs, next]) => setTimeout(setPose, atMs, next));
    return () => timers.forEach(clearTimeout);
  }, [cues]);

  const { struckFor = null, healed = 0 } = action ?? {};
  return (
    <div className={classes(`arena-figure side-${side}`, isDown && 'down')} data-pose={pose} data-spared aria-hidden>
      {POSES.map((each) => (
        <img key={each} src={figureOf(name, each)} alt="" hidden={each !== pose} />
      ))}
      {action && struckFor !== null && (
        <b className={classes('floating', struckFor > 0 && 'harm')} style={{ animationDelay: `${struckAt(action)}ms` }}>
          {struckFor > 0 ? `−${struckFor}` : 'Blocked'}
        </b>
      )}
      {healed > 0 && <b className="floating cure">+{healed}</b>}
    </div>
  );
}
