import path from 'node:path';
import { readPicture, readWorldFolder } from '../../../../../main/worlds/folder';
import { parcelOf } from '../../../../../main/worlds/sharing';
import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { pictureBlob } from '../../../../../renderer/games/jewel-thief/screens/picture-blob';
import { endingPicture, pictureKey } from '../../../../../renderer/games/jewel-thief/world/picture-names';
import { FILES, Machine } from '../../../main/worlds/machine';
import { projectFile } from './worlds';

const folderWith = (pictures: Record<string, string>): string =>
  new Machine().folderOf('Manor', {
    ...FILES,
    'heist.txt': `${FILES['heist.txt']}\nending%0%Who’s There? A/B%Nobody.`,
    ...pictures,
  });

test.each(['ending-whos-there-ab.svg', "Ending - Who's there A B.PNG", 'ENDING_WHOSTHEREAB.jpg'])(
  '%s is shown with its ending, is shared, and draws no warning',
  async (name) => {
    const folder = folderWith({ [name]: 'wanted', 'ending-other.svg': 'stray' });
    expect(String(await readPicture(folder, endingPicture('Who’s There? A/B')))).toBe('wanted');
    expect(await parcelOf(folder)).toMatchObject({ leftOut: ['ending-other.svg'] });
    const { problems } = await checkWorld(await readWorldFolder(folder));
    expect(problems.map(({ file }) => file).filter((file) => !file.endsWith('.txt'))).toEqual(['ending-other.svg']);
  },
);

test('punctuation still tells rooms apart, and letters of any script tell ranks apart', () => {
  expect(new Set(['R-1', 'R1', 'ending-Вор', 'ending-Мастер'].map(pictureKey)).size).toBe(4);
});

test('a PNG that a world already had is not displaced by an SVG of the same name', async () => {
  expect(String(await readPicture(folderWith({ 'R01.svg': 'source', 'R01.png': 'export' }), 'R01'))).toBe('export');
});

test.each([
  ['bare SVG', Buffer.from('<svg/>'), 'image/svg+xml'],
  ['SVG from Notepad', Buffer.from('\uFEFF\r\n<?xml version="1.0"?><svg/>'), 'image/svg+xml'],
  ['SVG in UTF-16', Buffer.from('\uFEFF<svg/>', 'utf16le'), 'image/svg+xml'],
  ['PNG', Buffer.from('\x89PNG\r\n<', 'latin1'), ''],
  ['JPEG', Buffer.from('\xFF\xD8\xFF\xE0\0\x10JFIF<', 'latin1'), ''],
])('the browser is told the right type for a %s', (_, bytes, type) => {
  expect(pictureBlob(bytes).type).toBe(type);
});

test.each(['heist', 'second-heist'])('%s pictures twelve rooms or more, and every ending', async (name) => {
  const files = await readWorldFolder(projectFile('data', name));
  const { world } = readWorld(files);
  const drawn = new Set(files.pictures?.map((file) => pictureKey(path.parse(file).name)));
  expect([...world.rooms.keys()].filter((id) => drawn.has(pictureKey(id))).length).toBeGreaterThanOrEqual(12);
  expect(world.endings.filter(({ rank }) => !drawn.has(pictureKey(endingPicture(rank))))).toEqual([]);
});
