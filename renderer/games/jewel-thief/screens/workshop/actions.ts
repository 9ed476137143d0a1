import type { DragEvent } from 'react';
import { playSound, SOUNDS } from '../../../../platform/sound';
import { warn } from '../../../../platform/toasts';
import { thingsOf } from '../../editor/draft';
import { addFixture, type Fixture } from '../../editor/heist';
import { removeDoor, removeFixture, removeThing, withRoomsCutOff } from '../../editor/removal';
import { addRoom, join, type Way } from '../../editor/rooms';
import { extendRound, roundOf, setRound } from '../../editor/rounds';
import { DEPENDENTS } from '../../editor/text';
import { addPiece, PIECES, type Piece } from '../../editor/things';
import { FAULTS } from '../../text/workshop';
import type { WorldFiles } from '../../world/files';
import { pictureKey } from '../../world/picture-names';
import { exitsOf } from '../../world/queries';
import type { Editing } from './editing';

export const PICTURE_ENDINGS = ['.png', '.jpg', '.jpeg', '.svg'];

const hasPicture = ({ pictures = [] }: WorldFiles, room: string): boolean =>
  pictures.some((name) => pictureKey(name.replace(/\.\w+$/, '')) === pictureKey(room));

export function build({ edit, focus }: Editing, way: Way, thenFocus: 'form' | 'plan' = 'form'): void {
  const isBuilt = edit('add a room', (before) => {
    const { files, id } = addRoom(before, way);
    return { files, to: { type: 'room', room: id } };
  });
  if (!isBuilt) return;
  playSound(SOUNDS.pop);
  focus(thenFocus);
}

export function makeDoor({ edit }: Editing, way: Way, to: string): void {
  if (edit('join two rooms', (files) => join(files, way, to))) playSound(SOUNDS.pop);
}

export function put(
  { edit, focus, room: { id: room }, setWalker }: Editing,
  what: Piece | Fixture['type'],
  name: string,
): void {
  let walker: string | null = null;
  const isPut = edit(`add ${name}`, (before) => {
    if (what === 'hide' || what === 'detail') {
      const { files, fixture } = addFixture(before, what, room);
      return { files, to: fixture };
    }
    const { files, id } = addPiece(before, what, room);
    if (what === 'guard') walker = id;
    return { files, to: { type: PIECES[what].kind, id, room } };
  });
  if (!isPut) return;
  setWalker(walker);
  focus(walker ? 'plan' : 'form');
}

export function walkTo({ edit, walker }: Editing, room: string): void {
  if (walker === null) return;
  const isWalked = edit('a step of the round', (files) => ({
    files: extendRound(files, walker, room),
    to: { type: 'character', id: walker, room },
  }));
  if (isWalked) playSound(SOUNDS.step);
}

export function stepBack({ edit, walker }: Editing): void {
  if (walker === null) return;
  edit('a step back in the round', (files) => {
    const round = roundOf(files, walker).slice(0, -1);
    const room = round.at(-1);
    return room === undefined
      ? files
      : { files: setRound(files, walker, round), to: { type: 'character', id: walker, room } };
  });
}

export function deleteSelected({ remove, selection, room, world, focus }: Editing): void {
  const here = { type: 'room', room: room.id } as const;
  focus('plan');
  if (selection.type === 'room') {
    const next = exitsOf(room)[0]?.[1] ?? world.start;
    remove(
      `delete ${room.name}`,
      (before) => {
        const { files, dependents } = withRoomsCutOff(before, removeThing(before, 'room', room.id));
        return hasPicture(before, room.id)
          ? { files, dependents: [...dependents, DEPENDENTS.picture], picture: { room: room.id, is: null } }
          : { files, dependents };
      },
      { type: 'room', room: next },
    );
  } else if (selection.type === 'way') {
    const way = { room: room.id, direction: selection.direction };
    if (room.exits[way.direction])
      remove(
        `wall up the way ${way.direction}`,
        (files) => withRoomsCutOff(files, removeDoor(files, way)),
        here,
        'Wall it up',
      );
  } else if ('place' in selection) {
    remove(
      `delete the ${selection.type === 'hide' ? 'hiding place' : 'scenery'}`,
      (files) => removeFixture(files, selection),
      here,
    );
  } else if ('id' in selection) {
    const { type, id } = selection;
    remove(`delete ${thingsOf(world, type).get(id)?.name}`, (files) => removeThing(files, type, id), here);
  }
}

async function canBeShown(file: File): Promise<boolean> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const isAPicture = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  return isAPicture;
}

export async function hangPicture({ edit }: Editing, room: string, file: File): Promise<void> {
  const ending = PICTURE_ENDINGS.find((each) => file.name.toLowerCase().endsWith(each));
  if (!ending || !(await canBeShown(file))) return warn(FAULTS.notAPicture(file.name));
  const is = { ending, bytes: new Uint8Array(await file.arrayBuffer()) };
  if (edit('a picture', (files) => ({ files, picture: { room, is }, to: { type: 'room', room } })))
    playSound(SOUNDS.pop);
}

/** A world that is dropped is left for the game to open. A picture is hung in the room. */
export function dropOn(editing: Editing, room: string, event: DragEvent): void {
  const [file] = event.dataTransfer.files;
  if (!file || event.defaultPrevented || !file.type.startsWith('image/')) return;
  event.preventDefault();
  void hangPicture(editing, room, file);
}
