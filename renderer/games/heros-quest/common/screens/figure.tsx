import './glade.css';
import { type CSSProperties, type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import arrow from '../../../../../assets/art/heros-quest/arrow.svg';
import fireball from '../../../../../assets/art/heros-quest/fireball.svg';
import { capitalised } from '../../../../core/words';
import { PosePicture } from '../../../../ui/components/pose';
import { classes } from '../../../../ui/format';
import type { Pose } from '../content/poses';
import { POSES } from '../content/poses';
import type { HeroClass } from '../content/rule-sets';

const MISSILES: Partial<Record<HeroClass, string>> = { ranger: arrow, mage: fireball };

/** Where something stands and where it is headed, in rem from the middle of the scene. */
export function span(from: number, to: number): CSSProperties {
  return { '--from': `${from}rem`, '--to': `${to}rem`, '--facing': Math.sign(to - from) } as CSSProperties;
}

interface FigureProps {
  pictureIn(pose: Pose): string;
  span: CSSProperties;
  /** The act plays again whenever this changes. */
  beat: number;
  act: 'strikes' | 'charges' | 'flinches' | 'falls' | null;
  isDown: boolean;
  /** The share of full rage, for one who has it. */
  rage?: number | undefined;
  className?: string;
  children: ReactNode;
}

export function Figure({
  pictureIn,
  span: place,
  beat,
  act,
  isDown,
  rage,
  className,
  children,
}: FigureProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  // A key would start the act afresh too, but the poses would then be drawn again at every move.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same act plays again on a new beat.
  useLayoutEffect(() => {
    const figure = ref.current;
    if (!figure || !act) return undefined;
    // Asking makes the page notice that the last act is over.
    figure.getAnimations();
    figure.dataset.act = act;
    return () => figure.removeAttribute('data-act');
  }, [act, beat]);

  return (
    <div
      ref={ref}
      className={classes('quest-figure', className, isDown && 'down')}
      style={{ ...place, '--rage': rage } as CSSProperties}
      data-spared
    >
      <div>
        {rage !== undefined && !isDown && <i className="quest-rage" />}
        {POSES.map((pose) => (
          <PosePicture key={pose} className={pose} src={pictureIn(pose)} />
        ))}
      </div>
      {children}
    </div>
  );
}

export function Missile({
  from,
  span: flight,
  misses,
}: {
  from: HeroClass;
  span: CSSProperties;
  misses: boolean;
}): ReactElement | null {
  const missile = MISSILES[from];
  return missile ? (
    <img className={classes('quest-missile', misses && 'wide')} src={missile} alt="" style={flight} />
  ) : null;
}

export function D20({ roll, band }: { roll: number; band: string }): ReactElement {
  return (
    <div className="quest-d20">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <path d="M0-48 42-24V24L0 48-42 24V-24Z" fill="#7d1630" />
        <path d="M0-48 42-24 0-30ZM0-48-42-24 0-30Z" fill="#d8465f" />
        <path d="M0-30 42-24 29 19ZM0-30-42-24-29 19Z" fill="#a8213f" />
        <path d="M0-30 29 19H-29Z" fill="#c42a4a" />
        <path
          d="M0-48 42-24V24L0 48-42 24V-24ZM0-30 29 19H-29ZM0-48V-30L42-24 29 19 42 24M0-30-42-24-29 19-42 24M-29 19 0 48 29 19"
          fill="none"
          stroke="#ffdf8a"
          strokeWidth="1.6"
          strokeLinejoin="round"
        />
        <text y="12" textAnchor="middle" fontSize="27" fontWeight="700" fill="#fff">
          {roll}
        </text>
      </svg>
      <b>{capitalised(band)}</b>
    </div>
  );
}
