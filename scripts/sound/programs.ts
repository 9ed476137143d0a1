import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Failure } from '../failure';

const packageOfProgram = {
  abc2midi: 'abcmidi',
  fluidsynth: 'fluidsynth',
  opusdec: 'opus-tools',
  opusenc: 'opus-tools',
} as const;

/** Returns what the program printed. */
export function runProgram(program: keyof typeof packageOfProgram, args: string[]): string {
  try {
    return execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
  } catch (error) {
    const { code, stdout = '', stderr = '' } = error as { code?: string; stdout?: string; stderr?: string };
    if (code === 'ENOENT')
      throw new Failure(`${program} was not found. Install it (Debian's package is ${packageOfProgram[program]}).`);
    throw new Failure(`${program} failed.\n${stdout}${stderr}`.trim());
  }
}

export function soundfont(): string {
  const file = process.env.SOUNDFONT || '/usr/share/sounds/sf3/FluidR3Mono_GM.sf3';
  if (!existsSync(file))
    throw new Failure(
      `There is no soundfont at ${file}. Install Debian's fluidr3mono-gm-soundfont, or set SOUNDFONT to the path of FluidR3Mono_GM.sf3.`,
    );
  return file;
}
