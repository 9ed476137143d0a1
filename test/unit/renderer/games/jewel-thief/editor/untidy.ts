import { existsSync, readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { FILE_NAMES } from '../../../../../../renderer/games/jewel-thief/world/files';
import { projectFile } from '../worlds';

const isRecord = (line) => /^[^#\s]/.test(line);
const cellsOf = (line) => line.split(/(?<!\\)%/);
const quoted = (cell, mark) => (cell.includes(mark) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
const eachRecord = (text, change) =>
  text
    .split('\n')
    .map((line) => (isRecord(line) ? change(cellsOf(line)) : line))
    .join('\n');
const sheet = (mark) => (text) => eachRecord(text, (cells) => cells.map((cell) => quoted(cell, mark)).join(mark));

/** Ways in which people and their programs write a world's files. Each gives a file's text, or its bytes. */
export const UNTIDY = {
  'Windows’ line endings': (text) => text.replaceAll('\n', '\r\n'),
  'mixed line endings': (text) =>
    text
      .trimEnd()
      .split('\n')
      .map((line, place) => line + ['\r\n', '\n', '\r'][line === '' ? 0 : place % 3])
      .join('')
      .trimEnd(),
  'commas, from Excel': (text) => `\uFEFF${sheet(',')(text).replaceAll('\n', '\r\n')}`,
  tabs: sheet('\t'),
  'semicolons, with a margin': (text) =>
    eachRecord(text, (cells) => ['', ...cells.map((cell) => quoted(cell, ';'))].join(';')),
  'padding, and a separator at the end': (text) => eachRecord(text, (cells) => `${cells.join(' % ')} %`),
  'notes, and & before the flag': (text, kind) =>
    kind === 'heist'
      ? text
      : eachRecord(text, (cells) => `${cells.join('%').replace(kind === 'rooms' ? /%(\d)$/ : /^$/, '&$1')} // checked`),
  'loose IDs and bare percent signs': (text, kind) =>
    kind === 'rooms'
      ? eachRecord(text, (cells) => cells.with(4, cells[4].replaceAll('R', 'r0')).join('%').replace('\\%', '%'))
      : text,
  'a header in another order': (text, kind) =>
    kind === 'rooms'
      ? `Name,Room ID,Notes,East,West,South,North,Description,Floor,Checkpoint\n${eachRecord(
          text,
          ([id, floor, name, words, exits, flag]) =>
            [name, id, 'mine', ...exits.split(',').reverse(), `"${words.replace('. ', '.\n')}"`, floor, flag].join(','),
        )}`
      : text,
  'UTF-16, from Notepad': (text) => iconv.encode(text.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true }),
  'UTF-16, big-endian': (text) => iconv.encode(text, 'utf-16be', { addBOM: true }),
  'Windows-1252': (text) => iconv.encode(`# Café, déjà vu, “naïve”.\n${text}`, 'cp1252'),
};

/** The ways that suit any world, however its records are laid out. */
export const RESAVED = Object.keys(UNTIDY).filter((name) => /line endings|UTF-16|1252/.test(name));

/** By their names. */
export function shippedFiles(world, untidy = (text) => text) {
  return Object.fromEntries(
    Object.entries(FILE_NAMES).flatMap(([kind, name]) => {
      const file = projectFile('data', world, name);
      return existsSync(file) ? [[name, untidy(readFileSync(file, 'utf8').replaceAll('\r\n', '\n'), kind)]] : [];
    }),
  );
}
