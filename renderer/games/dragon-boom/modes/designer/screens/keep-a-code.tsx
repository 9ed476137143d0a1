import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { runJob } from '../../../../../platform/jobs';
import { playSound, SOUNDS } from '../../../../../platform/sound';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { TextField } from '../../../../../ui/components/fields';
import { decodeBoard } from '../../../common/rules/board-code';
import { NOT_A_CODE } from '../../../common/text';
import { shelve, storedShelf } from '../documents';
import { newEntry, twinOf } from '../rules/shelf';
import { LONGEST_TITLE } from '../schema';
import { REFUSALS } from '../text';
import { verdictJob } from '../workers/jobs';

/** Puts a friend's board on the shelf, once the solver has found its par. */
export function KeepACode({ onClose }: { onClose(): void }): ReactElement {
  const [code, setCode] = useState('');
  const [title, setTitle] = useState('');
  const [error, setError] = useState<string | null>(null);
  const [isChecking, setChecking] = useState(false);
  const checking = useRef<AbortController>(null);
  const formId = useId();
  useEffect(() => () => checking.current?.abort(), []);

  const refuse = (reason: string): void => {
    setError(reason);
    playSound(SOUNDS.refuse);
  };
  const keep = async (): Promise<void> => {
    const board = decodeBoard(code);
    if (!board) return refuse(NOT_A_CODE);
    const twin = twinOf(storedShelf.value, board);
    if (twin) return refuse(REFUSALS.twin(twin));

    checking.current = new AbortController();
    setChecking(true);
    const found = await runJob(verdictJob, board, checking.current.signal);
    setChecking(false);
    if (found === 'failed') return;
    const { output: verdict } = found;
    if (verdict.kind !== 'winnable')
      return refuse(verdict.kind === 'gave-up' ? REFUSALS.tooLarge : REFUSALS.unwinnable);
    void shelve(newEntry(storedShelf.value, { maker: 'friend', board, title, par: verdict.par }));
    onClose();
  };

  return (
    <Dialog
      title="A friend’s board"
      onClose={onClose}
      actions={
        <Button look="primary" type="submit" form={formId}>
          {isChecking ? 'Finding its par…' : 'Put it on the shelf'}
        </Button>
      }
    >
      <form
        id={formId}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isChecking) void keep();
        }}
      >
        <TextField
          label="Board code"
          value={code}
          error={error}
          readOnly={isChecking}
          data-first
          onChange={(text) => {
            setCode(text);
            setError(null);
          }}
        />
        <TextField
          label="Title, if you like"
          value={title}
          maxLength={LONGEST_TITLE}
          readOnly={isChecking}
          onChange={setTitle}
        />
      </form>
    </Dialog>
  );
}
