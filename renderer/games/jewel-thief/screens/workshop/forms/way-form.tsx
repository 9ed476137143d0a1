import type { ReactElement } from 'react';
import padlock from '~icons/game-icons/padlock';
import { listed } from '../../../../../core/words';
import { Button } from '../../../../../ui/components/button';
import { GLYPHS } from '../../../../../ui/components/icon';
import { lockWithNewKey, setKey, setLockWords } from '../../../editor/locks';
import type { Way } from '../../../editor/rooms';
import { roomsWith } from '../../../editor/selection';
import { moveThing } from '../../../editor/things';
import { doorText, elsewhereText, PLACEHOLDERS, wallText } from '../../../text/workshop';
import { OPPOSITE } from '../../../world/directions';
import type { Room } from '../../../world/model';
import { get, itemOf } from '../../../world/queries';
import { build, makeDoor } from '../actions';
import { useEditing } from '../editing';
import { LOOKS } from '../pieces';
import { Delete, optionsFor, Pick, useOpen, Words } from './fields';

function Wall({ way }: { way: Way }): ReactElement {
  const editing = useEditing();
  const { world, room } = editing;
  const isStairs = way.direction === 'up' || way.direction === 'down';
  const isFree = (other: Room): boolean =>
    other !== room && !other.exits[OPPOSITE[way.direction]] && (!isStairs || other.floor !== room.floor);
  const others = [...world.rooms.values()].filter(isFree);
  return (
    <>
      <p>{wallText(room.name, way.direction)}</p>
      <Button icon={GLYPHS.plus} onClick={() => build(editing, way)}>
        Add a room there
      </Button>
      {others.length > 0 && (
        <Pick label="Or join it to" value="" onChange={(to) => makeDoor(editing, way, to)}>
          <option value="">Choose a room</option>
          {optionsFor(others)}
        </Pick>
      )}
    </>
  );
}

/** A key is no use until it lies somewhere, so it can be moved from its door's form. */
function Key({ item }: { item: string }): ReactElement {
  const { world, room, edit } = useEditing();
  const open = useOpen();
  const [[from = null], { name }] = [roomsWith(world, 'item', item), get(world.items, item)];
  return (
    <>
      <Pick
        label="The key lies in"
        value={from ?? ''}
        onChange={(to) => edit(`move ${name}`, (files) => moveThing(files, 'item', item, from, to || null))}
      >
        <option value="">{elsewhereText(world, item)}</option>
        {optionsFor(world.rooms.values())}
      </Pick>
      <Button
        look="small"
        className="is-key"
        icon={LOOKS.key.icon}
        onClick={() => open({ type: 'item', id: item, room: from ?? room.id })}
      >
        Name and describe the key
      </Button>
    </>
  );
}

export function WayForm({ way }: { way: Way }): ReactElement {
  const { world, room, edit, focus } = useEditing();
  const open = useOpen();
  const to = world.rooms.get(room.exits[way.direction] ?? '');
  if (!to) return <Wall way={way} />;

  const lock = room.locks[way.direction];
  const [key, ...moreKeys] = lock?.keys ?? [];
  const [item, id] = [key && itemOf(key), key?.replace(/^\w+:/, '') ?? ''];
  const isPlain = !key || (moreKeys.length === 0 && /^(item|puzzle):/.test(key));
  const nameOf = (each: string): string => {
    const bare = each.replace(/^\w+:/, '');
    return (
      (world.items.get(bare) ?? world.puzzles.get(bare) ?? world.characters.get(bare) ?? world.rooms.get(bare))?.name ??
      bare
    );
  };
  return (
    <>
      <p>{doorText(room.name, way.direction, to.name)}</p>
      {!lock && (
        <Button
          icon={padlock}
          onClick={() => {
            if (edit('lock a door', (files) => lockWithNewKey(files, way))) focus('form');
          }}
        >
          Lock with a new key
        </Button>
      )}
      <Pick
        label={lock ? 'Opened by' : 'Or choose what opens it'}
        value={isPlain ? id : ','}
        onChange={(chosen) => edit('a door’s lock', (files) => setKey(files, way, chosen || null))}
      >
        <option value="">No lock</option>
        {!isPlain && <option value=",">{listed(lock?.keys.map(nameOf) ?? [], 'or')}</option>}
        {optionsFor(world.items.values())}
        {optionsFor([...world.puzzles.values()].map((puzzle) => ({ id: puzzle.id, name: `Solving ${puzzle.name}` })))}
      </Pick>
      {item && isPlain && <Key item={item} />}
      {lock && (
        <>
          <Words
            label="While it is locked"
            isProse
            hint={PLACEHOLDERS.shut}
            value={lock.shut}
            set={(files, text) => setLockWords(files, way, { 'shut text': text })}
          />
          <Words
            label="When it opens"
            isProse
            hint={PLACEHOLDERS.opened}
            value={lock.opened}
            set={(files, text) => setLockWords(files, way, { 'opened text': text })}
          />
        </>
      )}
      <Button look="small" icon={GLYPHS.forward} onClick={() => open({ type: 'room', room: to.id })}>
        Go through
      </Button>
      <Delete>Wall it up</Delete>
    </>
  );
}
