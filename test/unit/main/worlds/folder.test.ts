import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { readWorldFolder, stampOf } from '../../../../main/worlds/folder';
import { worldIdOf } from '../../../../main/worlds/identity';
import { scratchFolder } from '../../support/folders';

const TEXT = 'R1%F1%Café%“It’s 5 €.”%,,,';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(folder, name), bytes);
  return folder;
}

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['Windows-1252', Buffer.from('R1%F1%Caf\xe9%\x93It\x92s 5 \x80.\x94%,,,', 'latin1')],
])('%s is decoded', async (_, bytes) => {
  expect((await readWorldFolder(folderWith({ 'Room.txt': bytes }))).files.rooms.text).toBe(TEXT);
});

test.each([
  ['Windows-1250', 'Kuchyně%Příliš tichá místnost, kde někdo zapomněl svíčku.'],
  ['Windows-1251', 'Чердак%Пыльно и темно.'],
  ['Windows-1253', 'Κουζίνα%Η κουζίνα είναι ήσυχη.'],
  ['Windows-1254', 'Mutfak%Çok sessiz, ışık yok, dışarıda yağmur var.'],
  ['Windows-1255', 'מטבח%המטבח שקט מאוד.'],
  ['Windows-1256', 'المطبخ%المطبخ هادئ جدا.'],
  ['CP874', 'ห้องครัว%ห้องครัวเงียบมาก'],
  ['CP932', '台所%台所はとても静かです。'],
  ['GB18030', '厨房%厨房里非常安静。'],
  ['CP949', '부엌%부엌은 아주 조용합니다.'],
  ['Big5', '廚房%廚房裡非常安靜。'],
])('%s is decoded, and named', async (codePage, words) => {
  const text = `R1%F1%${words}%,,,`;
  const { files } = await readWorldFolder(folderWith({ 'Room.txt': iconv.encode(text, codePage) }));
  expect(files.rooms).toEqual({ name: 'Room.txt', text, codePage });
});

test.each(['', 'R1%F1%Hall%Plain.%,,,', `${'# A long preamble\n'.repeat(20_000)}${TEXT}`])(
  'UTF-8 is taken for no code page, however late its first accent (%#)',
  async (text) => {
    expect((await readWorldFolder(folderWith({ 'Room.txt': text }))).files.rooms).toEqual({ name: 'Room.txt', text });
  },
);

test('a world one level down is found where its folder is listed as a link, as in OneDrive', async () => {
  const above = folderWith({ 'notes.doc': '' });
  symlinkSync(folderWith({ 'Room.txt': TEXT }), path.join(above, 'Synced'), 'junction');
  expect((await readWorldFolder(above)).files.rooms.text).toBe(TEXT);
});

test.each(['Monsters.txt', 'R9.png'])('the arrival of %s is a change', async (name) => {
  const folder = folderWith({ 'Room.txt': TEXT });
  const before = await stampOf(folder);
  writeFileSync(path.join(folder, name), 'x');
  expect(await stampOf(folder)).not.toBe(before);
});

test.each(['ROOM.TXT', 'room.txt', 'Room.txt.txt'])('%s is the rooms', async (name) => {
  expect(await readWorldFolder(folderWith({ [name]: TEXT }))).toEqual({
    files: { rooms: { name, text: TEXT } },
    failures: [],
  });
});

test('twins, a huge file and a folder in a file’s place are each refused', async () => {
  const folder = folderWith({ 'Room.txt': TEXT, 'Room.txt.txt': TEXT, 'item.txt': Buffer.alloc(9 * 2 ** 20, 'a') });
  mkdirSync(path.join(folder, 'puzzles.txt'));
  const { failures } = await readWorldFolder(folder);
  expect(failures.map(({ code }) => code)).toEqual(['twins', 'too-large', 'not-a-file']);
  expect(failures.map(({ message }) => message)).toEqual(
    [/Both/, /limit of 8 MB/, /not an ordinary file/].map((words) => expect.stringMatching(words)),
  );
});

test('a folder that has gone is a message, and a change', async () => {
  const folder = folderWith({});
  const gone = path.join(folder, 'gone');
  expect((await readWorldFolder(gone)).failures).toMatchObject([
    { message: expect.stringContaining('it is not there') },
  ]);
  expect(await stampOf(gone)).not.toBe(await stampOf(folder));
});

test('on Windows, one folder has one set of saves however its path is spelt', () => {
  expect(worldIdOf('C:\\Games\\Heist\\', path.win32)).toBe(worldIdOf('c:/games/HEIST', path.win32));
  expect(worldIdOf('C:\\Games\\Heist', path.win32)).not.toBe(worldIdOf('C:\\Other\\Heist', path.win32));
});
