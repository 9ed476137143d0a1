import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';

/** Phaser's bundle has these inside it, where the bundler's own list cannot see them. Paths are from node_modules. */
const WITHIN_PHASER = {
  'Matter.js': 'phaser/src/physics/matter-js/lib/license.js',
  eventemitter3: 'eventemitter3/LICENSE',
  Earcut: 'phaser/src/geom/polygon/Earcut.js',
  'Simplify.js': 'phaser/src/geom/polygon/Simplify.js',
  psrdnoise: 'phaser/src/math/HashSimplex.js',
};

const COMMENTS = /\/\*.*?\*\/|(?:^\/\/[^\n]*\n)+/gms;

function noticeIn(file: string): string {
  const text = readFileSync(file, 'utf8');
  const notice = file.endsWith('.js')
    ? text.match(COMMENTS)?.find((comment) => comment.includes('Copyright (c)'))
    : text;
  if (!notice) throw new Error(`${file} no longer has a copyright notice`);
  return notice.replace(/^ *(\/\*+|\*\/|\*|\/\/) ?/gm, '').trim();
}

export function licencesWithinPhaser(nodeModules: string): string {
  const sections = Object.entries(WITHIN_PHASER).map(
    ([name, file]) => `## ${name}\n\n${noticeIn(path.join(nodeModules, file))}\n`,
  );
  return ['# Libraries within Phaser\n', ...sections].join('\n');
}

export function phaserLicences(): Plugin {
  return {
    name: 'phaser-licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'phaser-licences.md', source: licencesWithinPhaser('node_modules') });
    },
  };
}
