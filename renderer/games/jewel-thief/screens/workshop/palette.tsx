import './palette.css';
import type { ReactElement } from 'react';
import wayOut from '~icons/game-icons/exit-door';
import start from '~icons/game-icons/footsteps';
import stairs from '~icons/game-icons/stairs';
import { Button } from '../../../../ui/components/button';
import { useShortcuts } from '../../../../ui/input/keys';
import { setWayOut, waysOutOf } from '../../editor/goals';
import { setAbout } from '../../editor/heist';
import { build, put } from './actions';
import { useEditing } from './editing';
import { LOOKS, type Look } from './pieces';

const ORDER = Object.keys(LOOKS) as Look[];

/** Everything that can be added to the chosen room. */
export function Palette(): ReactElement {
  const editing = useEditing();
  const { world, room, edit, select, setWalker } = editing;
  const add = (look: Look): void =>
    put(editing, look, `${look === 'detail' ? '' : 'a '}${LOOKS[look].name.toLowerCase()}`);
  useShortcuts(Object.fromEntries(ORDER.map((look, place) => [place + 1, () => add(look)])));
  const climb = (direction: 'up' | 'down'): void => {
    const beyond = room.exits[direction];
    setWalker(null);
    if (beyond) select({ type: 'room', room: beyond });
    else build(editing, { room: room.id, direction });
  };
  const isWayOut = waysOutOf(world).includes(room.id);

  return (
    <section className="panel workshop-palette" aria-label={`Add to ${room.name}`}>
      <h2>
        <small>Add to</small> <bdi>{room.name}</bdi>
      </h2>
      {ORDER.map((look, place) => (
        <Button
          key={look}
          look="bare"
          className={`is-${look}`}
          icon={LOOKS[look].icon}
          data-tip={LOOKS[look].tip}
          aria-keyshortcuts={String(place + 1)}
          onClick={() => add(look)}
        >
          {LOOKS[look].name}
          <kbd aria-hidden>{place + 1}</kbd>
        </Button>
      ))}
      <hr />
      <Button look="bare" icon={stairs} data-tip="Leads to a room on the floor above" onClick={() => climb('up')}>
        {room.exits.up ? 'Go up' : 'Stairs up'}
      </Button>
      <Button
        look="bare"
        className="is-down"
        icon={stairs}
        data-tip="Leads to a room on the floor below"
        onClick={() => climb('down')}
      >
        {room.exits.down ? 'Go down' : 'Stairs down'}
      </Button>
      <hr />
      <Button
        look="bare"
        icon={start}
        aria-pressed={world.start === room.id}
        data-tip="The thief begins in this room"
        onClick={() => edit('mark the start', (files) => setAbout(files, 'start', room.id))}
      >
        Start
      </Button>
      <Button
        look="bare"
        icon={wayOut}
        aria-pressed={isWayOut}
        data-tip="Carrying the prize into this room wins"
        onClick={() => edit('mark a way out', (files) => setWayOut(files, room.id, !isWayOut))}
      >
        Way out
      </Button>
    </section>
  );
}
