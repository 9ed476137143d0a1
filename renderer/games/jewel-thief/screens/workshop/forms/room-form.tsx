import { type ReactElement, useRef } from 'react';
import painting from '~icons/game-icons/mona-lisa';
import padlock from '~icons/game-icons/padlock';
import { capitalised } from '../../../../../core/words';
import { Button } from '../../../../../ui/components/button';
import { Switch } from '../../../../../ui/components/fields';
import { Icon } from '../../../../../ui/components/icon';
import { nameFloor } from '../../../editor/heist';
import { setThing } from '../../../editor/things';
import { NOTES, PLACEHOLDERS } from '../../../text/workshop';
import { COMPASS, DIRECTIONS } from '../../../world/directions';
import { usePicture } from '../../use-picture';
import { hangPicture, PICTURE_ENDINGS } from '../actions';
import { useEditing } from '../editing';
import { contentsOf } from '../pieces';
import { Contents, Delete, Group, useOpen, Words } from './fields';

function Picture(): ReactElement {
  const editing = useEditing();
  const { entry, room, edit } = editing;
  const picture = usePicture(entry.id, room.id);
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div className="workshop-picture">
      {picture && <img src={picture} alt={room.name} />}
      <Button look="small" icon={painting} onClick={() => chooser.current?.click()}>
        Choose a picture…
      </Button>
      {!picture && <small>or drop one</small>}
      {picture && (
        <Button
          look="small"
          onClick={() => edit('take a picture down', (files) => ({ files, picture: { room: room.id, is: null } }))}
        >
          Take it down
        </Button>
      )}
      <input
        ref={chooser}
        hidden
        type="file"
        accept={PICTURE_ENDINGS.join()}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void hangPicture(editing, room.id, file);
          target.value = '';
        }}
      />
    </div>
  );
}

export function RoomForm(): ReactElement {
  const {
    files: { pictures },
    world,
    room,
    edit,
    pictureEdits,
  } = useEditing();
  const open = useOpen();
  const contents = contentsOf(world, room);
  const walls = ([...COMPASS, 'up', 'down'] as const).filter((way) => !room.exits[way]);
  const ways = [...DIRECTIONS.filter((way) => room.exits[way]), ...walls];
  return (
    <>
      <Words
        label="Name"
        isNeeded
        value={room.name}
        set={(files, name) => setThing(files, 'room', room.id, { name })}
      />
      <Words
        label="Description"
        isProse
        hint={PLACEHOLDERS.room}
        value={room.description}
        set={(files, description) => setThing(files, 'room', room.id, { description })}
      />
      <Group title="In this room">
        {contents.length > 0 ? <Contents contents={contents} /> : <small>{NOTES.emptyRoom}</small>}
      </Group>
      <Group title="Doors and stairs">
        <div className="workshop-ways">
          {ways.map((direction) => {
            const to = world.rooms.get(room.exits[direction] ?? '');
            return (
              <Button
                key={direction}
                look="small"
                className={to ? undefined : 'is-wall'}
                data-tip={to?.name}
                onClick={() => open({ type: 'way', room: room.id, direction })}
              >
                <small>{capitalised(direction)}</small> <bdi>{to?.name ?? 'add…'}</bdi>
                {room.locks[direction] && <Icon svg={padlock} />}
              </Button>
            );
          })}
        </div>
      </Group>
      <Picture key={`${pictureEdits} ${pictures}`} />
      <Switch
        label="Checkpoint"
        note={NOTES.checkpoint}
        on={room.checkpoint}
        onChange={(on) =>
          edit('a checkpoint', (files) => setThing(files, 'room', room.id, { checkpoint: on ? '1' : '0' }))
        }
      />
      <Words
        label="This floor is called"
        isNeeded
        value={world.floors.get(room.floor) ?? ''}
        set={(files, name) => nameFloor(files, room.floor, name)}
      />
      <Delete>Delete this room</Delete>
    </>
  );
}
