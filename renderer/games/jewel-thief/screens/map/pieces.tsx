import type { ReactElement } from 'react';
import type { Board, ChartGuard, Preview } from '../../map/chart-schema';
import { type Piece, piecesOn } from '../../map/pieces';
import { colourOf, EchoFigure, GuardFigure } from './figures';
import { HALO, HereMark, INK } from './symbols';

const LONGEST_TAG = 9;
const MOODS: Partial<Record<ChartGuard['doing'], string>> = { facing: '!', chasing: '!', coming: '?', searching: '?' };

function Tag({ piece, text, colour }: { piece: Piece; text: string; colour: string }): ReactElement | null {
  if (piece.isCrowded) return null;
  return (
    <text {...HALO} y={28} stroke={INK.dark} strokeWidth={6} fontSize={14.5} fontWeight={700} fill={colour}>
      {text}
    </text>
  );
}

const tagOf = ({ tag }: ChartGuard): string => [...tag].slice(0, LONGEST_TAG).join('');

function GuardPiece({
  piece,
  guard,
  turnsAhead,
}: {
  piece: Piece;
  guard: ChartGuard;
  turnsAhead: number;
}): ReactElement {
  const { spot, next } = piece;
  const colour = colourOf(guard.number);
  const isDoubtful = guard.isStale || turnsAhead > guard.ahead.length;
  const mood = turnsAhead === 0 ? MOODS[guard.doing] : undefined;
  const isLeaving = next !== null && next.room !== spot.room;
  return (
    <g data-guard={guard.name} data-in={spot.room} opacity={isDoubtful ? 0.6 : 1}>
      {mood === '!' && (
        <circle className="plan-pulse" r={26} fill={INK.ruby} fillOpacity={0.35} stroke={INK.ruby} strokeWidth={3} />
      )}
      {isLeaving && next.floor === spot.floor && (
        <path
          d="M35 0 21 -10V10Z"
          transform={`rotate(${(Math.atan2(next.y - spot.y, next.x - spot.x) * 180) / Math.PI}) translate(${next.y > spot.y ? 11 : 0})`}
          fill={colour}
          stroke={INK.dark}
          strokeWidth={2}
          strokeLinejoin="round"
        />
      )}
      <GuardFigure {...guard} look={isDoubtful || guard.doing === 'heard' ? 'hollow' : 'solid'} />
      <Tag
        piece={piece}
        text={isLeaving && next.floor !== spot.floor ? `${tagOf(guard)} ↕` : tagOf(guard)}
        colour={colour}
      />
      {mood && (
        <g transform="translate(16 -15)">
          <circle r={9} fill={mood === '!' ? INK.ruby : INK.line} stroke={INK.dark} strokeWidth={1.5} />
          <text y={5} fontSize={15} fontWeight={700} fill={INK.dark}>
            {mood}
          </text>
        </g>
      )}
    </g>
  );
}

function figureOf(piece: Piece, isHidden: boolean, turnsAhead: number): ReactElement {
  const { kind, guard, spot } = piece;
  if (!guard)
    return (
      <g data-thief={spot.room}>
        <HereMark isHidden={isHidden} />
        {isHidden && <Tag piece={piece} text="hidden" colour={INK.line} />}
      </g>
    );
  if (kind === 'guard') return <GuardPiece piece={piece} guard={guard} turnsAhead={turnsAhead} />;
  if (kind === 'echo')
    return (
      <g data-echo={guard.name} data-in={spot.room}>
        <EchoFigure {...guard} isAbove={guard.stairs?.level === 'above'} />
      </g>
    );
  return (
    <g data-shadow={guard.name} data-in={spot.room}>
      <g transform="scale(0.76)">
        <GuardFigure {...guard} look="dotted" />
      </g>
      <Tag piece={piece} text="next" colour={colourOf(guard.number)} />
    </g>
  );
}

interface PiecesProps {
  floor: string;
  board: Board;
  turnsAhead?: number;
  preview?: Preview | null;
}

/** The thief and the guards, and where each guard will be next. */
export function Pieces({ floor, board, turnsAhead = 0, preview = null }: PiecesProps): ReactElement[] {
  // In a fixed order, since an element that is moved in the page does not glide.
  const pieces = piecesOn(floor, board, turnsAhead, preview).sort((a, b) => a.key.localeCompare(b.key));
  return pieces.map((piece) => (
    <g
      key={piece.kind === 'shadow' ? `${piece.key} ${piece.spot.room}` : piece.key}
      className={`plan-piece ${piece.kind}`}
      style={{ transform: `translate(${piece.x}px, ${piece.y}px)` }}
    >
      {figureOf(piece, board.isHidden, turnsAhead)}
    </g>
  ));
}
