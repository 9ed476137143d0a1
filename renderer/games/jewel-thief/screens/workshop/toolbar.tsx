import './toolbar.css';
import type { ReactElement } from 'react';
import playIcon from '~icons/game-icons/play-button';
import parcel from '~icons/game-icons/present';
import { useObserved } from '../../../../platform/observable';
import { Button, IconButton } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { GLYPHS } from '../../../../ui/components/icon';
import { useKeyDown } from '../../../../ui/input/keys';
import { draftOf } from '../../editor/draft';
import type { Desk } from './desk';

const VIEWS = [
  [false, 'Plan'],
  [true, 'Text'],
] as const;

interface ToolbarProps {
  desk: Desk;
  title: string;
  isPlayable: boolean;
  play(): void;
  /** Null unless a trial has been left unfinished. */
  carryOn: (() => void) | null;
  share(): void;
}

export function Toolbar({ desk, title, isPlayable, play, carryOn, share }: ToolbarProps): ReactElement {
  const { undoes, redoes, isSaved, problem } = useObserved(desk.state);
  const passage = useObserved(desk.passage);
  const retrace = (way: 'undo' | 'redo'): void => {
    const then = desk.session[way]();
    draftOf(desk.session.state.files);
    if (then) desk.selection.value = then;
  };
  // In a field too, so that there is one history.
  useKeyDown((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    retrace(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });

  return (
    <header className="workshop-toolbar">
      <h1 dir="auto">{title}</h1>
      <small className={problem ? 'error' : undefined}>{problem ? 'Not saved' : isSaved ? 'Saved' : 'Saving…'}</small>
      <Choice
        label="View"
        hideLabel
        options={VIEWS}
        value={passage !== null}
        onChange={(isText) => Object.assign(desk.passage, { value: isText ? { kind: 'heist' } : null })}
      />
      <IconButton
        data-use="repeats"
        label="Undo"
        data-tip={`Undo${undoes ? `: ${undoes}` : ''} (Ctrl+Z)`}
        icon={GLYPHS.undo}
        aria-disabled={!undoes}
        onClick={() => retrace('undo')}
      />
      <IconButton
        data-use="repeats"
        label="Redo"
        data-tip={`Redo${redoes ? `: ${redoes}` : ''} (Ctrl+Y)`}
        icon={GLYPHS.redo}
        aria-disabled={!redoes}
        onClick={() => retrace('redo')}
      />
      {carryOn && (
        <Button disabled={!isPlayable} data-tip="Go on from where you stopped, with your edits" onClick={carryOn}>
          Carry on
        </Button>
      )}
      <Button className="gold" icon={playIcon} disabled={!isPlayable} data-tip="Try it from the start" onClick={play}>
        Play
      </Button>
      <Button icon={parcel} aria-label="Share this world" disabled={!isPlayable || problem !== null} onClick={share}>
        Share
      </Button>
    </header>
  );
}
