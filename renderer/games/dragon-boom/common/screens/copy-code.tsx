import type { ReactElement } from 'react';
import ticket from '~icons/game-icons/ticket';
import { ask } from '../../../../platform/bridge';
import { mention } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { encodeBoard } from '../rules/board-code';
import type { Board } from '../rules/board-parts';

export async function copyCodeOf(board: Board): Promise<void> {
  const code = encodeBoard(board);
  await ask('copyText', code);
  mention(`Copied ${code}`);
}

/** `board` is null for one that cannot be won, which is given no code. */
export function CopyCode({ board }: { board: Board | null }): ReactElement {
  return (
    <Button look="small" icon={ticket} disabled={!board} onClick={() => board && void copyCodeOf(board)}>
      Copy code
    </Button>
  );
}
