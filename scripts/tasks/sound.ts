import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Random } from '../../renderer/core/random';
import { Failure } from '../failure';
import { projectRoot } from '../setup/tools';
import { AMBIENCES } from '../sound/ambience';
import { EFFECTS, renderEffect } from '../sound/effects';
import { master, type Target } from '../sound/master';
import { renderPiece } from '../sound/music';
import { proofread } from '../sound/proofread';
import { readScore } from '../sound/score';
import type { Sound } from '../sound/signal';

const FOLDER = path.join(projectRoot, 'assets', 'sound');

const MUSIC: Target = { lufs: -23, ceiling: -6, kilobits: 64, loops: true };
const TENSION: Target = { lufs: -25, ceiling: -6, kilobits: 32, loops: true };
const AMBIENCE: Target = { lufs: -34, ceiling: -8, kilobits: 40, loops: true };
const EFFECT: Omit<Target, 'lufs'> = { ceiling: -8, kilobits: 80, loops: false };

function render(scratch: string, name: string): void {
  const store = (sound: Sound, folder: string, file: string, target: Target): string =>
    master(scratch, sound, path.join(FOLDER, folder, `${file}.opus`), target);
  // Seeded by name, so that a sound comes out the same whichever others are rendered with it.
  const random = Random.fromSeed([...name].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) | 0, 0));
  const ambience = AMBIENCES[name];
  const effect = EFFECTS[name];

  if (ambience) console.log(store([ambience(random)], 'ambience', name, AMBIENCE));
  else if (effect)
    console.log(store([renderEffect(scratch, effect, random)], 'effects', name, { ...EFFECT, lufs: effect.lufs }));
  else {
    const score = readScore(scratch, path.join(FOLDER, 'scores', `${name}.abc`));
    proofread(score);
    const { music, tension, tuneLead } = renderPiece(scratch, score);
    console.log(`${store(music, 'music', name, MUSIC)}  tune leads by ${tuneLead.toFixed(1)} LU`);
    if (tension) console.log(store(tension, 'music', `${name}-tension`, TENSION));
  }
}

/** Renders the sounds that are named, or all of them. A piece's name includes its tension layer. */
export function run(names: string[]): void {
  const pieces = readdirSync(path.join(FOLDER, 'scores')).filter((file) => file.endsWith('.abc'));
  const known = [
    ...pieces.map((file) => path.basename(file, '.abc')),
    ...Object.keys(AMBIENCES),
    ...Object.keys(EFFECTS),
  ];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Failure(`There is no sound called "${unknown}". Choose from: ${known.join(', ')}.`);

  const scratch = mkdtempSync(path.join(tmpdir(), 'sound-'));
  try {
    for (const name of names.length > 0 ? names : known) render(scratch, name);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
