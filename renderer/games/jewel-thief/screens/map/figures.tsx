import type { ReactElement } from 'react';
import { at } from '../../../../core/lists';
import type { Risk } from '../../rules/guards/terms';
import { INK } from './symbols';

const COLOURS = ['#ffb347', '#7fe7ff', '#ff9ff3', '#fff275', '#c9b1ff', '#b8f28a', '#ffb9a3'];
/** Six shapes and seven colours, so that 42 guards go by before a pair comes round again. */
const SHAPES = [
  'M-17 0A17 17 0 1 0 17 0A17 17 0 1 0 -17 0Z',
  'M-15 -15H15V15H-15Z',
  'M0 -21 21 0 0 21 -21 0Z',
  'M-16 -16H16V2Q16 14 0 20Q-16 14 -16 2Z',
  'M-10 -16H10L19 0 10 16H-10L-19 0Z',
  'M0 -20 19 -5 13 16H-13L-19 -5Z',
];

export const colourOf = (number: number): string => at(COLOURS, number % COLOURS.length);

interface GuardFigureProps {
  number: number;
  /** His initial is taken from this. */
  tag: string;
  /** `hollow` is for one who is only heard or remembered, and `dotted` for where one will be. */
  look?: 'solid' | 'hollow' | 'dotted';
}

export function GuardFigure({ number, tag, look = 'solid' }: GuardFigureProps): ReactElement {
  const [colour, shape, isSolid] = [colourOf(number), at(SHAPES, number % SHAPES.length), look === 'solid'];
  return (
    <g strokeLinejoin="round">
      {isSolid && <path d={shape} transform="translate(1.5 4)" fill={INK.shadow} />}
      <path
        d={shape}
        fill={isSolid ? colour : INK.dark}
        stroke={isSolid ? INK.dark : colour}
        strokeWidth={isSolid ? 2 : 3}
        strokeDasharray={look === 'dotted' ? '6 4' : undefined}
      />
      {isSolid && <path d={shape} transform="scale(0.8)" fill="none" stroke="#fff" strokeOpacity={0.6} />}
      <text y={7} fontSize={21} fontWeight={700} fill={isSolid ? INK.dark : colour} textAnchor="middle">
        {[...tag][0]?.toUpperCase()}
      </text>
    </g>
  );
}

/** A guard on another floor: small, with an arrowhead that points the way to him. */
export function EchoFigure({ number, tag, isAbove }: GuardFigureProps & { isAbove: boolean }): ReactElement {
  return (
    <g transform="scale(0.6)">
      <GuardFigure number={number} tag={tag} look="hollow" />
      <path
        d={isAbove ? 'M0 -31 11 -17H-11Z' : 'M0 31 11 17H-11Z'}
        fill={colourOf(number)}
        stroke={INK.dark}
        strokeWidth={2}
      />
    </g>
  );
}

export const RISK_INKS: Record<Risk, string> = {
  safe: '#8fe6b0',
  unsure: '#dfe6f2',
  heard: '#ffcf5c',
  chased: '#ffa45c',
  seen: '#ff8494',
  caught: '#ff8494',
  shut: INK.faint,
};

/** Nothing is told by colour alone: a tick, a query, sound, a hurry, an eye, bars and a cross. */
const RISK_SIGNS: Record<Risk, string> = {
  safe: 'M-7 0 -2 6 7 -6',
  unsure: 'M-4.5 -4A4.5 4.5 0 1 1 2 0Q0 1 0 3M0 8V8.1',
  heard: 'M-6 0V0.1M-2 -4.5Q1 0 -2 4.5M3 -8Q9 0 3 8',
  chased: 'M-7 -6 -1 0 -7 6M1 -6 7 0 1 6',
  seen: 'M-10 0Q0 -11 10 0Q0 11 -10 0ZM-0.6 0A0.6 0.6 0 1 0 0.6 0A0.6 0.6 0 1 0 -0.6 0',
  caught: 'M-5 -8V8M0 -8V8M5 -8V8M-8 -4H8M-8 4H8',
  shut: 'M-5 -5 5 5M5 -5 -5 5',
};

/** A disc with a sign on it. `sign` stands in for the risk's own. */
export function RiskMark({ risk, sign = RISK_SIGNS[risk] }: { risk: Risk; sign?: string }): ReactElement {
  return (
    <>
      <circle r={15} fill={RISK_INKS[risk]} stroke={INK.dark} strokeWidth={2.5} />
      <path d={sign} fill="none" stroke={INK.dark} strokeWidth={2.6} strokeLinecap="round" strokeLinejoin="round" />
    </>
  );
}

/** For a line of text. */
export function Emblem({ children }: { children: ReactElement }): ReactElement {
  return (
    <svg className="plan-emblem" viewBox="-22 -22 44 44" aria-hidden="true">
      {children}
    </svg>
  );
}
