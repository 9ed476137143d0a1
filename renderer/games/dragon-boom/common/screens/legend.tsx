import type { ReactElement } from 'react';
import { capitalised } from '../../../../core/words';
import type { Piece } from '../rules/board-parts';
import { PIECE_NAMES } from '../text';
import { PiecePicture } from './pieces';

const RULES: Record<Piece['kind'], string> = {
  mirror: 'Turns a dart, and its chain.',
  inner: 'Holds a second balloon.',
  lantern: 'Dyes one dart, then goes out.',
  firecracker: 'Any dart blasts the four beside it.',
  fan: 'Lifts balloons until a dart is spent on it. Fixed pieces block its wind.',
};

/** One line for each kind of piece among `pieces`. Beside a board there is no room to show their names. */
export function Legend({ pieces, named }: { pieces: readonly (Piece | null)[]; named?: boolean }): ReactElement {
  return (
    <ul className="boom-legend" aria-label="Pieces">
      {Object.entries(RULES).map(([kind, rule]) => {
        const piece = pieces.find((each) => each?.kind === kind);
        return (
          piece && (
            <li key={kind}>
              <PiecePicture piece={piece} />
              <span>
                <b className={named ? undefined : 'unseen'}>{capitalised(PIECE_NAMES[piece.kind])}. </b>
                {rule}
              </span>
            </li>
          )
        );
      })}
    </ul>
  );
}
