import type { ReactElement } from 'react';
import steps from '~icons/game-icons/boot-prints';
import padlock from '~icons/game-icons/padlock';
import { Button } from '../../../../../ui/components/button';
import { Choice, Switch } from '../../../../../ui/components/fields';
import { prizesOf, setPrize } from '../../../editor/goals';
import { type Fixture, setFixture, setLoot, setTalk } from '../../../editor/heist';
import { setCapture, setRound } from '../../../editor/rounds';
import { roomsWith } from '../../../editor/selection';
import { moveThing, setThing, type ThingKind } from '../../../editor/things';
import { elsewhereText, NOTES, PLACEHOLDERS, stopsText } from '../../../text/workshop';
import type { WorldFiles } from '../../../world/files';
import type { Character, Guard, Moment } from '../../../world/model';
import { exitsOf, get } from '../../../world/queries';
import { useEditing } from '../editing';
import { lookOfThing } from '../pieces';
import { Amount, Delete, Group, optionsFor, Pick, useOpen, Words } from './fields';

const MOST_STOPS = 24;
const USES = [
  ['useable', 'Plain'],
  ['weapon', 'Weapon'],
  ['consumable', 'Food'],
] as const;

/** For a thing's columns, by their names in the reader's layouts. */
const setter = (kind: ThingKind, id: string) => (column: string) => (files: WorldFiles, typed: string) =>
  setThing(files, kind, id, { [column]: typed });

function Where({ kind, id }: { kind: ThingKind; id: string }): ReactElement {
  const { world, room, edit } = useEditing();
  const rooms = roomsWith(world, kind, id);
  const from = rooms.includes(room.id) ? room.id : (rooms[0] ?? null);
  const move = (to: string): boolean =>
    edit('a move to another room', (files) => ({
      files: moveThing(files, kind, id, from, to || null),
      to: { type: kind, id, room: to || room.id },
    }));
  return (
    <Pick label="Where" value={from ?? ''} onChange={move}>
      <option value="">{kind === 'item' ? elsewhereText(world, id) : 'No room'}</option>
      {optionsFor(world.rooms.values())}
    </Pick>
  );
}

/** The doors that a key or a puzzle opens, or else how to give it one. */
function Opens({ thing, hint }: { thing: Moment; hint: string | null }): ReactElement | null {
  const { world } = useEditing();
  const open = useOpen();
  const doors = [...world.rooms.values()].flatMap((room) =>
    exitsOf(room).flatMap(([direction, to]) => {
      const lock = room.locks[direction];
      return lock?.keys.includes(thing) && lock.id.startsWith(`${room.id}:`) ? { lock, room, direction, to } : [];
    }),
  );
  if (doors.length === 0) return hint === null ? null : <small>{hint}</small>;
  return (
    <Group title="Opens">
      <div className="workshop-chips">
        {doors.map(({ lock, room, direction, to }) => (
          <Button
            key={lock.id}
            look="small"
            icon={padlock}
            onClick={() => open({ type: 'way', room: room.id, direction })}
          >
            <bdi>{`${room.name} – ${get(world.rooms, to).name}`}</bdi>
          </Button>
        ))}
      </div>
    </Group>
  );
}

export function ItemForm({ id }: { id: string }): ReactElement {
  const { world, edit } = useEditing();
  const [item, set] = [get(world.items, id), setter('item', id)];
  return (
    <>
      <Words label="Name" isNeeded value={item.name} set={set('name')} />
      <Words label="Description" isProse value={item.description} set={set('description')} />
      <Where kind="item" id={id} />
      <Opens thing={`item:${id}`} hint={lookOfThing(world, 'item', id) === 'key' ? NOTES.key : null} />
      <Switch
        label="This is a prize"
        note={NOTES.prize}
        on={prizesOf(world).includes(id)}
        onChange={(on) => edit('mark a prize', (files) => setPrize(files, id, on))}
      />
      <Choice
        label="Kind"
        options={USES}
        value={item.type}
        onChange={(type) =>
          edit('a thing’s kind', (files) =>
            setThing(files, 'item', id, { type, value: String(type === 'useable' ? item.value : item.value || 10) }),
          )
        }
      />
      <div className="workshop-pair">
        <Amount
          label="Worth, in points"
          least={0}
          value={item.loot}
          set={(files, typed) => setLoot(files, id, Number(typed))}
        />
        {item.type !== 'useable' && (
          <Amount
            label={item.type === 'weapon' ? 'Adds to a blow' : 'Heals'}
            least={0}
            value={item.value}
            set={set('value')}
          />
        )}
      </div>
      <Delete>Delete this thing</Delete>
    </>
  );
}

export function PuzzleForm({ id }: { id: string }): ReactElement {
  const [puzzle, set] = [get(useEditing().world.puzzles, id), setter('puzzle', id)];
  return (
    <>
      <Words label="Name" isNeeded value={puzzle.name} set={set('name')} />
      <Words label="Question" isProse value={puzzle.question} set={set('description')} />
      <div className="workshop-pair">
        <Words label="Answer" isNeeded value={puzzle.answers[0] ?? ''} set={set('answer')} />
        <Amount label="Attempts" least={1} value={puzzle.attempts} set={set('attempts')} />
      </div>
      <Words label="When it is solved" isProse value={puzzle.passed} set={set('pass message')} />
      <Words label="When it is failed" isProse value={puzzle.failed} set={set('fail message')} />
      <Where kind="puzzle" id={id} />
      <Opens thing={`puzzle:${id}`} hint={NOTES.puzzle} />
      <Delete>Delete this puzzle</Delete>
    </>
  );
}

function Round({ guard: { id, route } }: { guard: Guard }): ReactElement {
  const { world, edit, walker, setWalker, focus } = useEditing();
  const draw = (): void => {
    setWalker(id);
    focus('plan');
  };
  const stops = route.slice(0, MOST_STOPS).map((stop) => get(world.rooms, stop).name);
  return (
    <Group title="Round">
      <small dir="auto">{stopsText(stops, route.length > MOST_STOPS)}</small>
      <div className="workshop-chips">
        <Button look="small" icon={steps} disabled={walker === id} onClick={draw}>
          Add rooms
        </Button>
        <Button
          look="small"
          onClick={() => edit('begin a round again', (files) => setRound(files, id, route.slice(0, 1))) && draw()}
        >
          Draw it again
        </Button>
      </div>
    </Group>
  );
}

function Fight({ character }: { character: Character }): ReactElement {
  const set = setter('character', character.id);
  return (
    <>
      <div className="workshop-pair">
        <Amount label="Health" least={1} value={character.health} set={set('health')} />
        <Amount label="Damage" least={0} value={character.damage} set={set('damage')} />
      </div>
      <small>{NOTES.fight}</small>
      <Words label="If the thief wins" isProse value={character.dies} set={set('death message')} />
      <Words label="If the thief loses" isProse value={character.kills} set={set('victory message')} />
    </>
  );
}

export function CharacterForm({ id }: { id: string }): ReactElement {
  const { world, edit } = useEditing();
  const [character, set] = [get(world.characters, id), setter('character', id)];
  const guard = world.guards.find((each) => each.id === id);
  const [isAPerson, captures] = [character.type === 'npc', guard !== undefined && world.captures.length > 0];
  return (
    <>
      <Words label="Name" isNeeded value={character.name} set={set('name')} />
      <Words label="Description" isProse value={character.present} set={set('present message')} />
      {guard ? <Round guard={guard} /> : <Where kind="character" id={id} />}
      {isAPerson && (
        <Words
          label="What they say"
          isProse
          hint={PLACEHOLDERS.talk}
          value={character.talk.join('\n')}
          set={(files, text) => setTalk(files, id, text)}
        />
      )}
      {guard && <Words label="On spotting the thief" isProse value={character.spawns} set={set('spawn message')} />}
      {guard && world.captures.length < 2 && (
        <Switch
          label="Guards chase and catch"
          note={NOTES.capture}
          on={captures}
          onChange={(on) => edit('what guards do', (files) => setCapture(files, on))}
        />
      )}
      {!isAPerson && !captures && <Fight character={character} />}
      <Delete>Delete this {guard ? 'guard' : isAPerson ? 'person' : 'monster'}</Delete>
    </>
  );
}

export function FixtureForm({ fixture }: { fixture: Fixture }): ReactElement {
  const { room } = useEditing();
  const isHiding = fixture.type === 'hide';
  const { names = [], text = '' } = (isHiding ? room.hidingPlaces : room.details)[fixture.place] ?? {};
  return (
    <>
      <Words
        label="Name"
        isNeeded
        value={names.join(', ')}
        set={(files, typed) => setFixture(files, fixture, { names: typed })}
      />
      <small>{isHiding ? NOTES.hide : NOTES.scenery}</small>
      <Words
        label={isHiding ? 'On hiding there' : 'Description'}
        isProse
        isNeeded
        value={text}
        set={(files, typed) => setFixture(files, fixture, { text: typed })}
      />
      <Delete>Delete this {isHiding ? 'hiding place' : 'scenery'}</Delete>
    </>
  );
}
