import fs, { rmSync } from 'node:fs';
import promises from 'node:fs/promises';
import path from 'node:path';
import { makeWorld } from '../../../../../../main/worlds/new-world';
import { writeWorldFiles } from '../../../../../../main/worlds/writing';
import { setAbout } from '../../../../../../renderer/games/jewel-thief/editor/heist';
import { setText } from '../../../../../../renderer/games/jewel-thief/editor/records';
import { addRoom } from '../../../../../../renderer/games/jewel-thief/editor/rooms';
import { addPiece, setThing } from '../../../../../../renderer/games/jewel-thief/editor/things';
import { scratchFolder } from '../../../../support/folders';
import { MANOR } from '../worlds';
import { bytesIn, deskWith } from './desk';
import { shippedFiles, UNTIDY } from './untidy';

const FILES = { 'Room.txt': MANOR.rooms, 'item.txt': MANOR.items };
const naming = (name) => (files) => setThing(files, 'room', 'R01', { name });

test('an edit made outside at the same time is kept, on the very next line too, and outlasts an undo', async () => {
  const { session, edit, read, writeOutside, notices } = await deskWith(FILES);
  const theirs = MANOR.rooms.replace('Great Hall', 'Atrium');
  writeOutside('Room.txt', theirs);
  await edit(naming('Stoop'));
  expect(read('Room.txt')).toBe(theirs.replace('%Porch', '%Stoop'));
  session.undo();
  await session.settled;
  expect([read('Room.txt'), notices]).toEqual([theirs, []]);
});

test('where both change one line, the outside one stands and ours is kept as a note', async () => {
  const { session, edit, read, writeOutside, notices } = await deskWith(FILES);
  writeOutside('Room.txt', MANOR.rooms.replace('%Porch', '%Veranda'));
  await edit(naming('Stoop'));
  const both = read('Room.txt');
  expect(both).toMatch(/^R01%F1%Veranda%.*\n# From the workshop: R01%F1%Stoop%.*\nR02/);
  expect(session.undo()).toBeUndefined();
  await session.settled;
  expect(read('Room.txt')).toBe(both);
  expect(notices).toEqual([expect.stringContaining('another program'), expect.stringContaining('cannot be retraced')]);
});

describe('in the midst of a write', () => {
  const failure = (code) => Object.assign(new Error(code), { code });
  const theirs = MANOR.rooms.replace('Great Hall', 'Atrium');
  afterEach(() => jest.restoreAllMocks());

  test('a save by the program that holds the file is kept', async () => {
    const { folder, edit, read, writeOutside } = await deskWith(FILES);
    jest.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
      writeOutside('Room.txt', theirs);
      throw failure('EPERM');
    });
    await edit(naming('Stoop'));
    expect(read('Room.txt')).toBe(theirs.replace('%Porch', '%Stoop'));
    expect(Object.keys(bytesIn(folder))).toEqual(Object.keys(FILES));
  });

  test('a disk that fills leaves no half of an edit', async () => {
    const { folder, session, edit } = await deskWith(FILES);
    const [before, { writeFile }] = [bytesIn(folder), promises];
    jest.spyOn(promises, 'writeFile').mockImplementationOnce(writeFile).mockRejectedValueOnce(failure('ENOSPC'));
    await edit((files) => addPiece(files, 'prize', 'R01').files);
    expect([bytesIn(folder), session.state.problem]).toEqual([before, expect.stringContaining('the disk is full')]);
  });

  test('a request that is never answered properly is told, and tried again', async () => {
    const write = jest.fn(writeWorldFiles).mockRejectedValueOnce(failure('EIO'));
    const { session, edit, read } = await deskWith(FILES, write);
    await edit(naming('Stoop'));
    expect(session.state.problem).toBe('The world could not be saved.');
    await session.retry();
    expect([session.state.problem, read('Room.txt')]).toEqual([null, expect.stringContaining('%Stoop%')]);
  });
});

test('lines that both add at the foot of a file both stand', async () => {
  const { edit, read, writeOutside, notices } = await deskWith({ ...FILES, 'heist.txt': 'start%R01\r\n' });
  writeOutside('heist.txt', 'start%R01\r\nauthor%Ann\r\n');
  await edit((files) => setAbout(files, 'title', 'Mine'));
  expect([read('heist.txt'), notices]).toEqual(['start%R01\r\nauthor%Ann\r\ntitle%Mine\r\n', []]);
});

test('of two new rooms with one ID, the outside one stands', async () => {
  const rooms = 'R1%F1%Hall%Bare.%-1,-1,-1,-1%0\nR2%F1%Den%Dim.%-1,-1,-1,-1%0\n';
  const { edit, read, writeOutside } = await deskWith({ 'Room.txt': rooms });
  writeOutside('Room.txt', `${rooms}R3%F1%Shed%Tools.%-1,-1,-1,-1%0\n`);
  await edit((files) => addRoom(files, { room: 'R1', direction: 'north' }).files);
  expect(read('Room.txt')).toMatch(/\nR3%F1%Shed.*\n# From the workshop: R3%F1%Room.*\n$/);
});

test('a failed write is told, keeps the work, and is made good later', async () => {
  let isFull = true;
  const { session, edit, read } = await deskWith(FILES, async (folder, changes) =>
    isFull ? { written: [], problem: 'The disk is full.' } : writeWorldFiles(folder, changes),
  );
  await edit(naming('Stoop'));
  await session.catchUp();
  expect(session.state).toMatchObject({ isSaved: false, problem: 'The disk is full.' });
  expect(read('Room.txt')).toBe(MANOR.rooms);
  isFull = false;
  await session.catchUp();
  expect(session.state).toMatchObject({ isSaved: true, problem: null });
  expect(read('Room.txt')).toContain('%Stoop%');
});

test('a folder that vanishes leaves the work in the editor', async () => {
  const { folder, session, edit } = await deskWith(FILES);
  rmSync(folder, { recursive: true });
  await edit(naming('Stoop'));
  await session.catchUp();
  expect(session.state.problem).toBe('The world could not be saved: it is not there.');
  expect(session.state.files.files.rooms.text).toContain('%Stoop%');
});

test('the letters of a name are one step, and can be done again', async () => {
  const { session, edit, read } = await deskWith(FILES);
  for (const name of ['S', 'St', 'Stoop']) void edit(naming(name), { run: 'name' });
  session.undo();
  expect([session.state.files.files.rooms.text, session.state.undoes]).toEqual([MANOR.rooms, null]);
  session.redo();
  await session.settled;
  expect(read('Room.txt')).toContain('%Stoop%');
});

test('a file in a code page becomes UTF-8 at its first edit, which is told once', async () => {
  const { edit, read, notices } = await deskWith(shippedFiles('starter', UNTIDY['Windows-1252']));
  for (const name of ['岸', '岸壁']) await edit((files) => setThing(files, 'room', 'R1', { name }));
  expect(read('Room.txt')).toMatch(/Café.*%岸壁%/s);
  expect(notices).toEqual([expect.stringMatching(/^Room.txt seemed to be in .*UTF-8.*undo/)]);
});

test('typing in the text pane keeps every other line’s ending', async () => {
  const { edit, read } = await deskWith({ ...FILES, 'heist.txt': '# a\r\n# b\n# c\r# d' });
  await edit((files) => setText(files, 'heist', '# a\n# b!\n# new\n# c\n# d'));
  expect(read('heist.txt')).toBe('# a\r\n# b!\n# new\r\n# c\r# d');
});

test('a room’s picture is replaced, and comes back on an undo', async () => {
  const { folder, session, edit } = await deskWith({ ...FILES, 'r01.JPG': 'old' });
  const before = bytesIn(folder);
  await edit((files) => files, { picture: { room: 'R01', is: { ending: '.png', bytes: Buffer.from('new') } } });
  expect(bytesIn(folder)).toEqual({ ...before, 'r01.JPG': undefined, 'R01.png': 'new' });
  session.undo();
  await session.settled;
  expect(bytesIn(folder)).toEqual({ ...before, 'r01.JPG': undefined, 'R01.JPG': 'old' });
});

test('a picture is not hung over a room’s second, and undoing a change that failed changes nothing', async () => {
  const { folder, session, edit, notices } = await deskWith({ ...FILES, 'R01.jpg': 'one', 'R01.png': 'two' });
  await edit((files) => files, { picture: { room: 'R01', is: { ending: '.png', bytes: Buffer.from('new') } } });
  expect([bytesIn(folder)['R01.png'], notices]).toEqual(['two', [expect.stringContaining('two pictures')]]);
  rmSync(path.join(folder, 'R01.jpg'));
  session.undo();
  await session.settled;
  expect(bytesIn(folder)['R01.png']).toBe('two');
});

test('a new world gets a folder of its own, with a name that Windows allows', async () => {
  const parent = scratchFolder();
  const names = [];
  for (const title of ['Who? Me: No.', 'who me no', 'CON', '...'])
    names.push(path.basename(await makeWorld(parent, title, { rooms: MANOR.rooms }, null)));
  expect(names).toEqual(['Who Me No', 'who me no 2', 'My Heist', 'My Heist 2']);
});
