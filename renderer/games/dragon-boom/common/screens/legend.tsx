import type { ReactElement } from 'react';
import type { Piece } from '../rules/board-parts';
import { PiecePicture } from './pieces';

const RULES: Record<Piece['kind'], string> = {
  mirror: 'Turns a dart, and its chain.',
  inner: 'Holds a second balloon.',
  lantern: 'Dyes one dart, then goes out.',
  firecracker: 'Any dart blasts the four beside it.',
  fan: 'Lifts balloons, until a dart stops it.',
};

/** One line for each kind of piece among `pieces`. */
export function Legend({ pieces }: { pieces: readonly (Piece | null)[] }): ReactElement {
  return (
    <ul className="boom-legend" aria-label="Pieces">
      {Object.entries(RULES).map(([kind, rule]) => {
        const piece = pieces.find((each) => each?.kind === kind);
        return (
          piece && (
            <li key={kind}>
              <PiecePicture piece={piece} />
              <span>
                <span className="unseen">{kind === 'inner' ? 'double balloon' : kind}: </span>
                {rule}
              </span>
            </li>
          )
        );
      })}
    </ul>
  );
}
