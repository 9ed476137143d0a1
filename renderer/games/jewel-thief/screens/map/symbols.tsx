import type { ReactElement } from 'react';
import type { ChartDoor } from '../../map/chart-schema';

// Every colour is an attribute and not a style, so that the drawing survives being saved as a picture.
export const INK = {
  paper: '#0f3563',
  room: '#17477f',
  here: '#23619f',
  dark: '#08203f',
  shadow: '#04122699',
  line: '#e6f1ff',
  faint: '#7ea3d1',
  note: '#b9d5f7',
  brass: '#ffd98a',
  ruby: '#ff5d73',
};

/** Keeps a word legible where a line runs under it. */
export const HALO = { stroke: INK.room, strokeWidth: 5, strokeLinejoin: 'round', paintOrder: 'stroke' } as const;

const GAP = 18;

/** A door in a wall that runs along the x axis, leading towards negative y. */
export function DoorSymbol({ barrier, stairs, oneWay }: Omit<ChartDoor, 'direction' | 'passage'>): ReactElement {
  const isPlain = !barrier && !stairs && !oneWay;
  return (
    <g fill="none" stroke={INK.line} strokeWidth={1.2}>
      <path d={`M${-GAP} 0H${GAP}`} stroke={INK.room} strokeWidth={8} />
      <path d={`M${-GAP} -5V5M${GAP} -5V5`} strokeWidth={2} />
      {isPlain && <path d={`M${-GAP} 0V-17A17 17 0 0 1 -1 0M${GAP} 0V-17A17 17 0 0 0 1 0`} />}
      {stairs && (
        <path
          d={`M${-GAP} 12V-18H${GAP}V12ZM${-GAP} 6H${GAP}M${-GAP} 0H${GAP}M${-GAP} -6H${GAP}M${-GAP} -12H${GAP}`}
          fill={INK.paper}
        />
      )}
      {barrier && <path d={`M${-GAP} 0H${GAP}`} stroke={barrier === 'locked' ? INK.brass : INK.ruby} strokeWidth={5} />}
      {barrier === 'sealed' && <path d="M-9 -9 9 9M9 -9 -9 9" stroke={INK.ruby} strokeWidth={3.5} />}
      {oneWay && !barrier && <path d="M0 13V-13M-8 -4 0 -13 8 -4" stroke={INK.brass} strokeWidth={3} />}
    </g>
  );
}

export function PassageMouth(): ReactElement {
  return <path d="M-9 7 0 -10 9 7Z" fill={INK.brass} stroke={INK.paper} strokeWidth={2} />;
}

export function Padlock(): ReactElement {
  return (
    <g stroke={INK.brass} strokeWidth={2}>
      <circle r={12} fill={INK.paper} strokeWidth={1} />
      <path d="M-3.5 -1V-4A3.5 3.5 0 0 1 3.5 -4V-1" fill="none" />
      <path d="M-5 0H5V6H-5Z" fill={INK.brass} />
    </g>
  );
}

export function Flag(): ReactElement {
  return <path d="M-5 9V-9L8 -4 -5 1" fill={INK.brass} stroke={INK.brass} strokeWidth={1.6} strokeLinejoin="round" />;
}

export function Mask({ ink = INK.note }: { ink?: string }): ReactElement {
  return (
    <path
      d="M-12 -5Q0 -8 12 -5Q12 7 5 6Q0 2 -5 6Q-12 7 -12 -5ZM-9 -1Q-5.5 4 -2 0Q-5.5 -4 -9 -1ZM9 -1Q5.5 4 2 0Q5.5 -4 9 -1Z"
      fill={ink}
      fillRule="evenodd"
    />
  );
}

/** The thief's piece. */
export function HereMark({ isHidden = false }: { isHidden?: boolean }): ReactElement {
  return (
    <>
      <circle cx={1.5} cy={4} r={18} fill={INK.shadow} />
      <circle
        r={17}
        fill={isHidden ? INK.dark : '#d92645'}
        stroke="#fff"
        strokeWidth={3}
        strokeDasharray={isHidden ? '5 4' : undefined}
      />
      <Mask ink="#fff" />
    </>
  );
}

export function WayOut(): ReactElement {
  return (
    <path
      d="M1 -9H-8V9H1M-2 0H11M6 -5 11 0 6 5"
      fill="none"
      stroke="#8fe6b0"
      strokeWidth={2.6}
      strokeLinejoin="round"
    />
  );
}

const PLAIN = { barrier: null, stairs: null, oneWay: false };

export const LEGEND: [string, ReactElement][] = [
  ['You are here', <HereMark key="here" />],
  ['Door', <DoorSymbol key="door" {...PLAIN} />],
  ['Locked', <Padlock key="locked" />],
  ['Shut', <DoorSymbol key="shut" {...PLAIN} barrier="sealed" />],
  ['One way', <DoorSymbol key="one-way" {...PLAIN} oneWay />],
  ['Stairs', <DoorSymbol key="stairs" {...PLAIN} stairs="up" />],
  ['Passage', <PassageMouth key="passage" />],
  ['Hiding place', <Mask key="hiding" />],
  ['Checkpoint', <Flag key="checkpoint" />],
];
