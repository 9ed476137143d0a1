import type { ReactElement } from 'react';
import ticket from '~icons/game-icons/ticket';
import { ask } from '../../../../platform/bridge';
import { mention } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { encodeBoard } from '../rules/board-code';
import type { Board } from '../rules/board-parts';

export function CopyCode({ board }: { board: Board }): ReactElement {
  const copy = async (): Promise<void> => {
    const code = encodeBoard(board);
    await ask('copyText', code);
    mention(`Copied ${code}`);
  };
  return (
    <Button look="small" icon={ticket} onClick={() => void copy()}>
      Copy code
    </Button>
  );
}
