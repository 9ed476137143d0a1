import { readWorldFolder } from '../../../../../../main/worlds/folder';
import { range } from '../../../../../../renderer/core/lists';
import { Random } from '../../../../../../renderer/core/random';
import { draftOf, FILE_OF, thingsOf } from '../../../../../../renderer/games/jewel-thief/editor/draft';
import { prizesOf, setPrize, setWayOut, waysOutOf } from '../../../../../../renderer/games/jewel-thief/editor/goals';
import { addFixture, setAbout } from '../../../../../../renderer/games/jewel-thief/editor/heist';
import { setKey } from '../../../../../../renderer/games/jewel-thief/editor/locks';
import { recordsIn } from '../../../../../../renderer/games/jewel-thief/editor/records';
import { removeDoor, removeThing } from '../../../../../../renderer/games/jewel-thief/editor/removal';
import { addRoom, join } from '../../../../../../renderer/games/jewel-thief/editor/rooms';
import { extendRound, roundOf } from '../../../../../../renderer/games/jewel-thief/editor/rounds';
import { roomsWith } from '../../../../../../renderer/games/jewel-thief/editor/selection';
import { addPiece, moveThing, PIECES, setThing } from '../../../../../../renderer/games/jewel-thief/editor/things';
import { COMPASS, OPPOSITE } from '../../../../../../renderer/games/jewel-thief/world/directions';
import { FILE_NAMES } from '../../../../../../renderer/games/jewel-thief/world/files';
import { exitsOf } from '../../../../../../renderer/games/jewel-thief/world/queries';
import { bytesIn, deskWith } from './desk';

const SCRAPS = [
  '%',
  '50% off',
  '\\',
  '\\%',
  '\\n',
  '"',
  '""',
  ',',
  ';',
  '|',
  '\t',
  '&1',
  '#',
  ' # ',
  '//',
  ' ',
  'é',
  '日本',
  '💎',
  'word',
  '7',
];
const typing = (random, more = []) =>
  range(random.between(1, 8))
    .map(() => random.pick([...SCRAPS, ...more]))
    .join('')
    .trim() || 'x';
const prose = (random) => typing(random, ['\n', '\n\n']);
const anyOf = (random, things) => (things.size > 0 ? random.pick([...things.values()]) : undefined);
const errorsIn = (files) => draftOf(files).read.problems.filter(({ severity }) => severity === 'error').length;

/**
 * Each gives nothing if it has nothing to work on. Otherwise it gives the edited files, a test of the world that they
 * hold, and the most lines that the edit may rewrite or take out.
 */
const EDITS = {
  rename({ files, world, random }) {
    const kind = random.pick(Object.keys(FILE_OF));
    const [thing, name] = [anyOf(random, thingsOf(world, kind)), typing(random)];
    return (
      thing && [
        setThing(files, kind, thing.id, { name }),
        (now) => expect(thingsOf(now, kind).get(thing.id).name).toBe(name),
        1,
      ]
    );
  },
  describe({ files, room, random }) {
    const [description, checkpoint] = [prose(random), !room.checkpoint];
    const edited = setThing(files, 'room', room.id, { description, checkpoint: String(Number(checkpoint)) });
    return [
      edited,
      (now) =>
        expect(now.rooms.get(room.id)).toMatchObject({ description, checkpoint, name: room.name, exits: room.exits }),
      1,
    ];
  },
  reword({ files, world, random }) {
    const [puzzle, words] = [anyOf(random, world.puzzles), prose(random)];
    const meant = (now) =>
      expect(now.puzzles.get(puzzle.id)).toMatchObject({ failed: words, question: puzzle.question });
    return puzzle && [setThing(files, 'puzzle', puzzle.id, { 'fail message': words }), meant, 1];
  },
  entitle({ files, random }) {
    const title = prose(random);
    return [setAbout(files, 'title', title), (now) => expect(now.title).toBe(title), 1];
  },
  addRoom({ files, room, random }) {
    const direction = random.pick([...COMPASS, 'up', 'down']);
    if (room.exits[direction]) return undefined;
    const added = addRoom(files, { room: room.id, direction });
    const meant = (now) => {
      expect(now.rooms.get(room.id).exits).toEqual({ ...room.exits, [direction]: added.id });
      expect(now.rooms.get(added.id)).toMatchObject({ items: [], characters: [], floor: expect.any(String) });
      expect(now.rooms.get(added.id).exits).toEqual({ [OPPOSITE[direction]]: room.id });
      expect(now.rooms.get(added.id).floor === room.floor).toBe(COMPASS.includes(direction));
    };
    return [added.files, meant, 1];
  },
  join({ files, world, room, random }) {
    const [direction, to] = [random.pick(COMPASS), anyOf(random, world.rooms)];
    if (to === room || room.exits[direction] || to.exits[OPPOSITE[direction]]) return undefined;
    const meant = (now) =>
      expect([now.rooms.get(room.id).exits[direction], now.rooms.get(to.id).exits[OPPOSITE[direction]]]).toEqual([
        to.id,
        room.id,
      ]);
    return [join(files, { room: room.id, direction }, to.id), meant, 2];
  },
  part({ files, room, random }) {
    const [direction] = anyOf(random, new Set(exitsOf(room))) ?? [];
    const removal = direction && removeDoor(files, { room: room.id, direction });
    return (
      removal && [
        removal.files,
        (now) => expect(now.rooms.get(room.id).exits[direction]).toBeUndefined(),
        2 + removal.dependents.length,
      ]
    );
  },
  put({ files, room, random }) {
    const piece = random.pick(Object.keys(PIECES));
    const added = addPiece(files, piece, room.id);
    return [added.files, (now) => expect(roomsWith(now, PIECES[piece].kind, added.id)).toEqual([room.id]), 0];
  },
  move({ files, world, room, random }) {
    const item = anyOf(random, world.items);
    const [from = null, ...others] = item ? roomsWith(world, 'item', item.id) : [];
    const meant = (now) => expect(new Set(roomsWith(now, 'item', item.id))).toEqual(new Set([...others, room.id]));
    return item && [moveThing(files, 'item', item.id, from, room.id), meant, 1];
  },
  lock({ files, world, room, random }) {
    const [[direction] = [], key] = [anyOf(random, new Set(exitsOf(room))), anyOf(random, world.items)];
    const meant = (now) => expect(now.rooms.get(room.id).locks[direction].keys).toEqual([`item:${key.id}`]);
    return direction && key && [setKey(files, { room: room.id, direction }, key.id), meant, 1];
  },
  walk({ files, world, random }) {
    const guard = anyOf(random, new Set(world.guards));
    const last = guard && roundOf(files, guard.id).at(-1);
    const edited = guard && extendRound(files, guard.id, last);
    return guard && [edited, () => expect(roundOf(edited, guard.id)).toEqual([...roundOf(files, guard.id), last]), 1];
  },
  aim({ files, world, room, random }) {
    const item = anyOf(random, world.items);
    const meant = (now) =>
      expect([prizesOf(now).includes(item.id), waysOutOf(now).includes(room.id)]).toEqual([true, true]);
    return item && [setWayOut(setPrize(files, item.id, true), room.id, true), meant, world.goals.length];
  },
  hide({ files, room }) {
    const meant = (now) => expect(now.rooms.get(room.id).hidingPlaces).toHaveLength(room.hidingPlaces.length + 1);
    return [addFixture(files, 'hide', room.id).files, meant, 0];
  },
  remove({ files, world, random }) {
    const kind = random.pick(Object.keys(FILE_OF));
    const thing = anyOf(random, thingsOf(world, kind));
    if (!thing || world.rooms.size < 2) return undefined;
    const naming = Object.keys(FILE_NAMES)
      .flatMap((file) => recordsIn(files, file))
      .filter((record) => draftOf(files).spellings(record, `${kind}:${thing.id}`).length > 0);
    const removal = removeThing(files, kind, thing.id);
    const meant = (now) =>
      expect([...thingsOf(now, kind).keys()]).toEqual(
        [...thingsOf(world, kind).keys()].filter((id) => id !== thing.id),
      );
    return [removal.files, meant, 1 + naming.length + removal.dependents.length];
  },
};

const withEndings = (text = '') => text.match(/[^\r\n]*(\r\n|\r|\n)|[^\r\n]+/g) ?? [];

/** The lines that are not still there, in their order and with their endings. Only a last line may gain or lose one. */
function linesLost(before, after) {
  const [old, now] = [withEndings(before), withEndings(after)];
  let from = 0;
  return old.filter((line, place) => {
    const isIt = (other, at) =>
      other === line || ((place === old.length - 1 || at === now.length - 1) && other.trimEnd() === line.trimEnd());
    const found = now.findIndex((other, at) => at >= from && isIt(other, at));
    if (found !== -1) from = found + 1;
    return found === -1;
  });
}

function expectNoOtherChange(before, after, most) {
  let rewritten = 0;
  for (const kind of Object.keys(FILE_NAMES)) {
    const [old, now] = [before.files[kind]?.text, after.files[kind]?.text];
    const lost = linesLost(old, now);
    const records = recordsIn(before, kind).map(({ row }) =>
      withEndings(old).slice(row.line - 1, row.line + row.extraLines),
    );
    // Never a comment, a header, a blank line, or a line that could not be read.
    expect(lost.filter((line) => !records.some((lines) => lines.includes(line)))).toEqual([]);
    rewritten += records.filter((lines) => lines.some((line) => lost.includes(line))).length;
  }
  expect(rewritten).toBeLessThanOrEqual(most);
}

/** Makes seeded edits to a world in a real folder, checks each, and then undoes them all. Returns the kinds that were made. */
export async function editAtRandom(contents, seed, count) {
  const { folder, session, edit } = await deskWith(contents);
  const [random, history, made] = [Random.fromSeed(seed), [], []];
  while (made.length < count) {
    const { files } = session.state;
    const { world } = draftOf(files);
    const name = random.pick(Object.keys(EDITS));
    const [edited = files, isAsMeant, most] =
      EDITS[name]({ files, world, random, room: anyOf(random, world.rooms) }) ?? [];
    if (edited === files) continue;
    made.push(name);
    history.push(bytesIn(folder));
    await edit(() => edited);

    const onDisk = await readWorldFolder(folder);
    expect(onDisk.files).toEqual(edited.files);
    isAsMeant(draftOf(onDisk).world);
    expect(errorsIn(onDisk)).toBeLessThanOrEqual(errorsIn(files));
    expectNoOtherChange(files, onDisk, most);
    for (const [kind, { name: file }] of Object.entries(files.files))
      if (edited.files[kind] === files.files[kind]) expect(bytesIn(folder)[file] === history.at(-1)[file]).toBe(true);
  }
  for (const bytes of history.toReversed()) {
    session.undo();
    await session.settled;
    expect(bytesIn(folder)).toEqual(bytes);
  }
  return made;
}

export const KINDS_OF_EDIT = Object.keys(EDITS);
