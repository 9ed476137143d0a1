import { type ReactElement, useRef, useState } from 'react';
import brush from '~icons/game-icons/paint-brush';
import quill from '~icons/game-icons/quill';
import ticket from '~icons/game-icons/ticket';
import bin from '~icons/game-icons/trash-can';
import { isolated } from '../../../../../core/words';
import { useObserved } from '../../../../../platform/observable';
import { Button, IconButton } from '../../../../../ui/components/button';
import { useConfirm } from '../../../../../ui/components/confirm-dialog';
import { PromptDialog } from '../../../../../ui/components/prompt-dialog';
import { Screen } from '../../../../../ui/components/screen';
import { Scroller } from '../../../../../ui/components/scroller';
import { Stars } from '../../../../../ui/components/tally';
import { copyCodeOf } from '../../../common/screens/copy-code';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { Dragon } from '../../../common/screens/pieces';
import { StillBoard } from '../../../common/screens/still-board';
import { shelve, storedShelf } from '../documents';
import { blankBoard } from '../rules/painting';
import { newEntry, withoutBoard } from '../rules/shelf';
import { LONGEST_TITLE, type Shelved } from '../schema';
import { EMPTY_SHELF, questionBeforeRemoving, REFUSALS, standingOf, titleOf } from '../text';
import { KeepACode } from './keep-a-code';

const FIRST_SIZE = 4;

interface ShelfScreenProps {
  /** The board that the player has just left. */
  from: Shelved | undefined;
  onDesign(entry: Shelved): void;
  onPlay(entry: Shelved): void;
  leave(): void;
}

export function ShelfScreen({ from, onDesign, onPlay, leave }: ShelfScreenProps): ReactElement {
  const shelf = useObserved(storedShelf);
  const [confirm, question] = useConfirm();
  const [isAskingForACode, setAskingForACode] = useState(false);
  const [renamed, setRenamed] = useState<Shelved | null>(null);
  const newBoard = useRef<HTMLButtonElement>(null);
  useHelpTopic('designer');

  const remove = (entry: Shelved): void =>
    confirm(questionBeforeRemoving(entry), () => {
      void storedShelf.set(withoutBoard(storedShelf.value, entry));
      // The button that asked has gone with its board, so the closing dialog has nowhere to put the focus.
      requestAnimationFrame(() => newBoard.current?.focus());
    });
  const rename = (entry: Shelved, title: string): string | null => {
    if (title.length > LONGEST_TITLE) return REFUSALS.longTitle;
    void shelve({ ...entry, title });
    setRenamed(null);
    return null;
  };

  const card = (entry: Shelved): ReactElement => {
    const [title, isDraft] = [isolated(titleOf(entry)), entry.par === null];
    return (
      <li key={entry.id} className="panel">
        <Button
          look="bare"
          className="card"
          first={entry.id === from?.id}
          onClick={() => (isDraft ? onDesign : onPlay)(entry)}
        >
          <StillBoard board={entry.board} />
          <b dir="auto">{titleOf(entry)}</b>
          <small>
            {standingOf(entry)} {entry.stars !== null && <Stars earned={entry.stars} />}
          </small>
        </Button>
        <div className="row">
          {entry.maker === 'player' ? (
            <IconButton label={`Paint ${title}`} icon={brush} onClick={() => onDesign(entry)} />
          ) : (
            <IconButton label={`Rename ${title}`} icon={quill} onClick={() => setRenamed(entry)} />
          )}
          <IconButton
            label={`Copy the code of ${title}`}
            icon={ticket}
            disabled={isDraft}
            onClick={() => void copyCodeOf(entry.board)}
          />
          <IconButton label={`Remove ${title}`} icon={bin} onClick={() => remove(entry)} />
        </div>
      </li>
    );
  };

  return (
    <Screen className="boom-shelf" back={{ label: 'Leave the designer', go: leave }}>
      <h1 className="title">Your shelf</h1>
      <div className="row">
        <Button
          ref={newBoard}
          look="primary"
          icon={brush}
          first
          onClick={() => onDesign(newEntry(shelf, { maker: 'player', board: blankBoard(FIRST_SIZE) }))}
        >
          Design a board
        </Button>
        <Button icon={ticket} onClick={() => setAskingForACode(true)}>
          Keep a friend’s code
        </Button>
      </div>
      {shelf.boards.length > 0 ? (
        <Scroller label="Boards">
          <ul>{shelf.boards.map(card)}</ul>
        </Scroller>
      ) : (
        <div className="empty">
          <Dragon mood="watching" />
          <p className="panel">{EMPTY_SHELF}</p>
        </div>
      )}
      {isAskingForACode && <KeepACode onClose={() => setAskingForACode(false)} />}
      {renamed && (
        <PromptDialog
          title="Rename this board"
          label="Title"
          action="Rename"
          initial={renamed.title}
          onSubmit={(title) => rename(renamed, title)}
          onClose={() => setRenamed(null)}
        />
      )}
      {question}
    </Screen>
  );
}
