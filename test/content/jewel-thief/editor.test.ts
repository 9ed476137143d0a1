import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { decoded } from '../../../main/worlds/decoding';
import { editAtRandom, KINDS_OF_EDIT } from '../../unit/renderer/games/jewel-thief/editor/random-edits';
import { RESAVED, shippedFiles, UNTIDY } from '../../unit/renderer/games/jewel-thief/editor/untidy';

const SEED = Number(process.env.EDIT_SEED ?? 1);

describe('random edits read back as meant, change no other line, and are undone to the same bytes', () => {
  test.each(['heist', 'second-heist'])('in %s', async (world) => {
    expect(await editAtRandom(shippedFiles(world), SEED, 20)).toHaveLength(20);
  });

  test.each([
    ['heist', 'commas, from Excel'],
    ['second-heist', 'UTF-16, from Notepad'],
  ])('in %s with %s', async (world, name) => {
    expect(await editAtRandom(shippedFiles(world, UNTIDY[name]), SEED + 1, 6)).toHaveLength(6);
  });

  test('in the example, however it is written', async () => {
    const made = [];
    for (const [place, untidy] of Object.values(UNTIDY).entries())
      made.push(...(await editAtRandom(shippedFiles('starter', untidy), 100 * SEED + place, 20)));
    expect(new Set(made)).toEqual(new Set(KINDS_OF_EDIT));
  });

  // Other people's worlds are kept outside the project.
  const parents = [process.env.ORIGINAL_WORLDS, process.env.UNTIDY_WORLDS].filter(Boolean);
  const folders = parents.flatMap((parent) =>
    readdirSync(parent, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? path.resolve(parent, entry.name) : [],
    ),
  );
  for (const [place, folder] of folders.entries()) {
    test(`in ${path.basename(folder)}`, async () => {
      const names = readdirSync(folder).filter((name) => /\.(txt|csv|tsv)$/i.test(name));
      const contents = Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name))]));
      expect(await editAtRandom(contents, 1000 * SEED + place, 20)).toHaveLength(20);
      if (path.dirname(folder) === path.resolve(process.env.UNTIDY_WORLDS ?? '')) return;
      for (const [way, untidy] of RESAVED.map((name) => UNTIDY[name]).entries()) {
        const texts = await Promise.all(names.map(async (name) => [name, (await decoded(contents[name])).text]));
        const resaved = texts.map(([name, text]) => [name, untidy(text.replace(/\r\n?/g, '\n'))]);
        expect(await editAtRandom(Object.fromEntries(resaved), 2000 * SEED + 10 * place + way, 4)).toHaveLength(4);
      }
    });
  }
});
