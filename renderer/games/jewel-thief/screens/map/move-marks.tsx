import type { ReactElement } from 'react';
import type { Board, ChartMove, Preview, Spot } from '../../map/chart-schema';
import { type Place, STEPS } from '../../map/layout';
import { centreOf, HEIGHT, WIDTH } from '../../map/sheet';
import { RISK_INKS, RiskMark } from './figures';
import { HALO, INK } from './symbols';

const ARROW = 'M-7 0H7M1 -6 7 0 1 6';
const SIGNS: Partial<Record<ChartMove['kind'], string>> = {
  peek: 'M-2 0A4 4 0 1 1 2 0L4 8H-4Z',
  throw: 'M-9 6Q-3 -13 5 1M6.5 6V6.1',
};

interface WashProps {
  spot: Spot;
  colour: string;
  strength: number;
  isFilled?: boolean;
}

function Wash({ spot, colour, strength, isFilled = true }: WashProps): ReactElement {
  return (
    <rect
      x={spot.x * WIDTH + 7}
      y={spot.y * HEIGHT + 7}
      width={WIDTH - 14}
      height={HEIGHT - 14}
      rx={5}
      fill={colour}
      fillOpacity={isFilled ? strength * 0.16 : 0.05}
      strokeDasharray={isFilled ? undefined : '2 7'}
      strokeLinecap="round"
      stroke={colour}
      strokeOpacity={Math.min(1, strength * 0.7)}
      strokeWidth={isFilled ? 2.5 : 4}
    />
  );
}

interface WashesProps {
  floor: string;
  /** Those of the chosen manner. */
  moves: ChartMove[];
  preview: Preview | null;
}

/** Colours the rooms that can be entered by what would come of it, or those in which a throw would be heard. */
export function Washes({ floor, moves, preview }: WashesProps): ReactElement {
  const [landing] = preview?.earshot ?? [];
  if (preview && landing)
    return (
      <g data-earshot={preview.earshot.map(({ room }) => room).join(' ')}>
        {preview.earshot.map(
          (spot) =>
            spot.floor === floor && (
              <Wash key={spot.room} spot={spot} colour={RISK_INKS.heard} strength={1.4} isFilled={spot === landing} />
            ),
        )}
        {landing.floor === floor && (
          <g
            transform={`translate(${centreOf(landing).x} ${centreOf(landing).y})`}
            fill="none"
            stroke={RISK_INKS.heard}
          >
            {[14, 34, 54].map((radius) => (
              <circle key={radius} r={radius} strokeWidth={3} strokeOpacity={1 - radius / 70} />
            ))}
          </g>
        )}
      </g>
    );
  return (
    <>
      {moves.map(
        ({ command, kind, to, preview: own }) =>
          to?.floor === floor &&
          own.risk !== 'shut' &&
          (kind === 'go' || kind === 'sneak' || own === preview) && (
            <Wash key={command} spot={to} colour={RISK_INKS[own.risk]} strength={own === preview ? 1.8 : 0.8} />
          ),
      )}
    </>
  );
}

/** In the doorway; or on the stairs in the corner, for a way straight up or down. */
function placeOf({ direction }: ChartMove, from: Spot): Place {
  const { x, y } = centreOf(from);
  if (direction === 'up' || direction === 'down')
    return { x: x + (direction === 'up' ? 1 : -1) * (WIDTH / 2 - 22), y: y + HEIGHT / 2 - 20 };
  const step = STEPS[direction ?? 'north'];
  return { x: x + (step.x * WIDTH) / 2, y: y + (step.y * HEIGHT) / 2 };
}

/** Where a word stands, from the middle of its disc. */
const [OVER, BESIDE, UNDER] = [{ y: -21 }, { x: 48, y: 5 }, { y: 35 }];

interface MoveMarksProps {
  board: Board;
  moves: ChartMove[];
  aimed: ChartMove | undefined;
}

/** A disc at each way out, with what would come of taking it. The viewer finds the one under the pointer by its command. */
export function MoveMarks({ board, moves, aimed }: MoveMarksProps): ReactElement[] {
  return moves.flatMap((move) => {
    const { command, kind, direction, preview } = move;
    // A locked door keeps its padlock in view.
    if (!direction || (preview.risk === 'shut' && move !== aimed)) return [];
    const [{ x, y }, step] = [placeOf(move, board.thief), STEPS[direction]];
    const isPlain = !board.isGuarded && preview.risk === 'safe';
    const sneak = kind === 'go' && board.moves.find((each) => each.kind === 'sneak' && each.direction === direction);
    return (
      <g
        key={command}
        className="plan-move"
        data-move={command}
        data-risk={preview.risk}
        transform={`translate(${x} ${y})`}
      >
        {move === aimed && <circle r={21} fill={INK.dark} stroke="#fff" strokeWidth={3} />}
        <g transform={isPlain ? `rotate(${(Math.atan2(step.y, step.x) * 180) / Math.PI})` : undefined}>
          <RiskMark risk={preview.risk} sign={isPlain ? ARROW : preview.risk === 'safe' ? SIGNS[kind] : undefined} />
        </g>
        {sneak && sneak.preview.risk === 'safe' && preview.risk !== 'safe' && (
          <text
            {...HALO}
            data-move={sneak.command}
            {...(direction === 'up' || direction === 'down' ? UNDER : step.x ? OVER : BESIDE)}
            stroke={INK.dark}
            strokeWidth={7}
            fontSize={14.5}
            fontWeight={700}
            fill={RISK_INKS.safe}
          >
            sneak ✓
          </text>
        )}
      </g>
    );
  });
}
