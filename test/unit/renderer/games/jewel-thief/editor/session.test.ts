import { rmSync } from 'node:fs';
import path from 'node:path';
import { makeWorld } from '../../../../../../main/worlds/new-world';
import { writeWorldFiles } from '../../../../../../main/worlds/writing';
import { setText } from '../../../../../../renderer/games/jewel-thief/editor/records';
import { setThing } from '../../../../../../renderer/games/jewel-thief/editor/things';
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

test('a failed write is told, keeps the work, and is made good later', async () => {
  let isFull = true;
  const { session, edit, read } = await deskWith(FILES, (folder, changes) =>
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
  expect(notices).toEqual([expect.stringMatching(/^Room.txt was written in .*UTF-8/)]);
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

test('a new world gets a folder of its own, with a name that Windows allows', async () => {
  const parent = scratchFolder();
  const names = [];
  for (const title of ['Who? Me: No.', 'who me no', 'CON', '...'])
    names.push(path.basename(await makeWorld(parent, title, { rooms: MANOR.rooms }, null)));
  expect(names).toEqual(['Who Me No', 'who me no 2', 'My Heist', 'My Heist 2']);
});
