import { type ReactElement, useEffect, useState } from 'react';
import { pagePlayer } from '../../../../platform/players';
import { mention, warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { Dialog } from '../../../../ui/components/dialog';
import { Choice, Switch } from '../../../../ui/components/fields';
import { ask } from '../../bridge';
import { storedProgress } from '../../documents';
import { moveSaves } from '../../hosting';
import type { SaveListing, Whereabouts, WorldEntry } from '../../requests';
import { withRecordsMoved } from '../../rules/progress/progress';
import { MOVING } from '../../text/shelf';
import { summaryText } from '../play/saves-text';

/** A world on the shelf, or one of which only saves are left. */
export type SavesOwner = Pick<WorldEntry, 'id' | 'name'>;

interface MoveSavesProps {
  from: SavesOwner;
  shelf: WorldEntry[];
  onClose(): void;
}

export function MoveSavesDialog({ from, shelf, onClose }: MoveSavesProps): ReactElement | null {
  const others = shelf.filter(({ id }) => id !== from.id);
  const [found, setFound] = useState<[SaveListing[], Whereabouts | null] | null>(null);
  const [to, setTo] = useState(others[0]);
  const [staying, setStaying] = useState<string[]>([]);
  const [withGame, setWithGame] = useState(true);
  const [withRecords, setWithRecords] = useState(true);
  const [isMoving, setIsMoving] = useState(false);
  useEffect(() => {
    void Promise.all([ask('listSaves', pagePlayer(), from.id), ask('peekResume', pagePlayer(), from.id)]).then(
      setFound,
    );
  }, [from.id]);
  if (!found) return null;

  const [saves, game] = found;
  const best = storedProgress.value.bestRuns.find(({ world }) => world === from.id);
  const hasNone = saves.length === 0 && !game && !best;
  if (hasNone || !to)
    return (
      <Dialog title="Move saves" onClose={onClose}>
        <p>{hasNone ? MOVING.none(from.name) : MOVING.nowhere}</p>
      </Dialog>
    );

  const names = saves.map(({ name }) => name).filter((name) => !staying.includes(name));
  const movesGame = withGame && game !== null;
  const movesRecords = withRecords && best !== undefined;
  const move = async ({ id, name }: WorldEntry): Promise<void> => {
    setIsMoving(true);
    const { problem } = await moveSaves(from.id, id, names, movesGame).finally(onClose);
    if (movesRecords && !problem)
      await storedProgress.set(withRecordsMoved(storedProgress.value, from.id, { world: id, title: name }));
    if (problem) warn(problem);
    else mention(MOVING.done(name));
  };
  const actions = (
    <>
      <Button
        look="primary"
        disabled={isMoving || (names.length === 0 && !movesGame && !movesRecords)}
        onClick={() => void move(to)}
      >
        Move them
      </Button>
      <Button onClick={onClose}>Cancel</Button>
    </>
  );
  return (
    <Dialog title="Move saves" className="thief-move" onClose={onClose} actions={actions}>
      <Choice
        label={MOVING.whither(from.name)}
        options={others.map((entry) => [entry.id, <bdi key={entry.id}>{entry.name}</bdi>] as const)}
        first
        value={to.id}
        onChange={(id) => setTo(others.find((entry) => entry.id === id))}
      />
      <small>{MOVING.rule}</small>
      {game && <Switch label="The game in progress" note={game.roomName} on={withGame} onChange={setWithGame} />}
      {best && <Switch label="The best run and finds" note={best.rank} on={withRecords} onChange={setWithRecords} />}
      {saves.map((save) => (
        <Switch
          key={save.name}
          label={save.name}
          note={summaryText(save)}
          on={!staying.includes(save.name)}
          onChange={(on) => setStaying(on ? staying.filter((name) => name !== save.name) : [...staying, save.name])}
        />
      ))}
    </Dialog>
  );
}
