import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { realDisk } from '../../../../main/storage/disk';
import { Store } from '../../../../main/storage/store';
import { jsonFormat } from '../../../../renderer/core/formats';
import { scratchFolder } from '../../support/folders';

const score = { path: 'score.json', format: jsonFormat(z.int()) };
const failing = (code) => () => Promise.reject(Object.assign(new Error(code), { code }));

async function storeHolding(...values) {
  const folder = scratchFolder();
  const disk = { ...realDisk };
  const store = new Store(folder, () => {}, disk);
  for (const value of values) await store.write(score, value);
  return { folder, disk, store, file: path.join(folder, score.path) };
}

test('a file that was never stored is no problem', async () => {
  const { store } = await storeHolding();
  expect(await store.read(score)).toEqual({ value: null, problem: null });
});

test('writes that overlap land in the order asked', async () => {
  const { store } = await storeHolding();
  for (const value of [1, 2, 3, 4]) void store.write(score, value);
  expect((await store.read(score)).value).toBe(4);
});

test('each damaged file is set aside under a name of its own', async () => {
  const { store, folder, file } = await storeHolding(1, 2);
  for (const damage of ['first', 'second']) {
    writeFileSync(file, damage);
    expect(await store.read(score)).toEqual({ value: 1, problem: expect.stringContaining('was damaged') });
  }
  const aside = readdirSync(folder).filter((name) => name.includes('damaged'));
  expect(aside.map((name) => readFileSync(path.join(folder, name), 'utf8'))).toEqual(['first', 'second']);
});

test('on a disk that allows no mending, the damage is told once and the previous copy then serves', async () => {
  const { store, disk, file } = await storeHolding(1, 2);
  writeFileSync(file, 'torn');
  Object.assign(disk, { copy: failing('EROFS'), replace: failing('EROFS') });
  expect(await store.read(score)).toEqual({ value: 1, problem: expect.stringContaining('was damaged') });
  expect(await store.read(score)).toEqual({ value: 1, problem: null });
  expect(readFileSync(file, 'utf8')).toBe('torn');
});

test('a damaged file whose previous copy cannot be read is left, with that copy, for another day', async () => {
  const { store, disk, file } = await storeHolding(1, 2);
  writeFileSync(file, 'torn');
  disk.read = (name) => (name.endsWith('.previous') ? failing('EBUSY')() : realDisk.read(name));
  expect((await store.read(score)).value).toBeNull();
  for (const value of [7, 8]) expect((await store.write(score, value)).problem).toContain('left as it is');
  disk.read = realDisk.read;
  expect((await store.read(score)).value).toBe(1);
});

test('a file from a newer version is neither read nor replaced', async () => {
  const { store, file } = await storeHolding();
  writeFileSync(file, '{"version":2,"shape":"unknown"}');
  expect(await store.read(score)).toEqual({ value: null, problem: expect.stringContaining('newer') });
  expect((await store.write(score, 5)).problem).toContain('newer');
  expect(readFileSync(file, 'utf8')).toBe('{"version":2,"shape":"unknown"}');
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EACCES', 'read-only'],
  ['EROFS', 'read-only'],
  ['EBUSY', 'another program'],
])('a write that meets %s says why, and loses nothing', async (code, reason) => {
  const { store, disk } = await storeHolding(1);
  disk.replace = failing(code);
  expect((await store.write(score, 2)).problem).toContain(reason);
  expect((await store.read(score)).value).toBe(1);
});

test('a write that is silently cut short is not called stored', async () => {
  const { store, disk, file } = await storeHolding(1);
  disk.replace = (to, text) => realDisk.replace(to, to === file && text.includes('22') ? text.slice(0, 9) : text);
  expect((await store.write(score, 22)).problem).toContain('the disk is full');
  expect(await store.read(score)).toEqual({ value: 1, problem: null });
});

test('a file that could not be read is not replaced by a fresh start', async () => {
  const { store, disk } = await storeHolding(99);
  disk.read = failing('EBUSY');
  expect(await store.read(score)).toEqual({ value: null, problem: expect.stringContaining('could not be read') });
  disk.read = realDisk.read;
  expect((await store.write(score, 0)).problem).toContain('left as it is');
  expect((await store.read(score)).value).toBe(99);
});
