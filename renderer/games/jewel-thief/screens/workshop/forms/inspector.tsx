import './forms.css';
import type { ReactElement } from 'react';
import scroll from '~icons/game-icons/scroll-quill';
import stairs from '~icons/game-icons/stairs';
import door from '~icons/game-icons/wooden-door';
import { Button } from '../../../../../ui/components/button';
import { Icon } from '../../../../../ui/components/icon';
import { Scroller } from '../../../../../ui/components/scroller';
import { emblemFor } from '../../emblems';
import { type Editing, useEditing } from '../editing';
import { LOOKS, lookOfThing } from '../pieces';
import { useOpen } from './fields';
import { HeistForm } from './heist-form';
import { RoomForm } from './room-form';
import { CharacterForm, FixtureForm, ItemForm, PuzzleForm } from './thing-forms';
import { WayForm } from './way-form';

const THING_FORMS = { item: ItemForm, puzzle: PuzzleForm, character: CharacterForm };

function formFor({ selection, world, room }: Editing): { name: string; icon: string; form: ReactElement } {
  if ('id' in selection) {
    const Form = THING_FORMS[selection.type];
    return { ...LOOKS[lookOfThing(world, selection.type, selection.id)], form: <Form id={selection.id} /> };
  }
  if ('place' in selection) return { ...LOOKS[selection.type], form: <FixtureForm fixture={selection} /> };
  if ('direction' in selection) {
    const { direction } = selection;
    const form = <WayForm way={{ room: room.id, direction }} />;
    if (direction === 'up' || direction === 'down') return { name: 'Stairs', icon: stairs, form };
    return { name: room.exits[direction] ? 'Door' : 'Wall', icon: door, form };
  }
  return selection.type === 'heist'
    ? { name: 'The heist', icon: scroll, form: <HeistForm /> }
    : { name: 'Room', icon: emblemFor(room.name), form: <RoomForm /> };
}

/** The form of whatever is chosen. */
export function Inspector(): ReactElement {
  const editing = useEditing();
  const { selection, room } = editing;
  const open = useOpen();
  const { name, icon, form } = formFor(editing);
  const isInRoom = selection.type === 'room';
  return (
    <section className="panel workshop-inspector" aria-label="Form">
      <header>
        <Icon svg={icon} />
        <h2>{name}</h2>
        <Button look="small" onClick={() => open({ type: isInRoom ? 'heist' : 'room', room: room.id })}>
          <span>
            {isInRoom ? 'Title and story' : '‹ '}
            {!isInRoom && <bdi>{room.name}</bdi>}
          </span>
        </Button>
      </header>
      {/* A thing keeps its form, and the keyboard, when it is moved to another room. */}
      <Scroller
        key={JSON.stringify('id' in selection ? [selection.type, selection.id] : selection)}
        label={name}
        className="workshop-form"
        tabIndex={-1}
      >
        {form}
      </Scroller>
    </section>
  );
}
