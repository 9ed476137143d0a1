import type { ReactElement } from 'react';
import { capitalised } from '../../../../core/words';
import type { Piece } from '../rules/board-parts';
import { PIECE_NAMES, PIECE_RULES } from '../text';
import { PiecePicture } from './pieces';

/** One line for each kind of piece among `pieces`. Beside a board there is no room to show their names. */
export function Legend({ pieces, named }: { pieces: readonly (Piece | null)[]; named?: boolean }): ReactElement {
  return (
    <ul className="boom-legend" aria-label="Pieces">
      {Object.entries(PIECE_RULES).map(([kind, rule]) => {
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
