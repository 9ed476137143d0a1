// biome-ignore-all lint/style/noRestrictedGlobals: it spells the times that it is given, and reads no clock.
import type { Notation } from '../../../../core/formats';
import type { Lives } from './rules/lives';

const NOT_LOCKED = 'not locked';

/** The brief has the lives in a plain text file, so they are lines that a person can read. */
export const livesNotation: Notation<Lives> = {
  write: (version, { left, lockedUntil, checkedAt }) =>
    [
      `version: ${version}`,
      `lives: ${left}`,
      `locked until: ${lockedUntil === null ? NOT_LOCKED : new Date(lockedUntil).toISOString()}`,
      ...(checkedAt === null ? [] : [`clock checked: ${new Date(checkedAt).toISOString()}`]),
      '',
    ].join('\r\n'),
  read(text) {
    const field = (name: string, shape: string): string | undefined =>
      new RegExp(`^${name}:\\s*(${shape})\\s*$`, 'im').exec(text)?.[1];
    const [until, checked] = [field('locked until', `${NOT_LOCKED}|\\S+Z`), field('clock checked', '\\S+Z')];
    return {
      version: Number(field('version', '\\d+')),
      data: {
        left: Number(field('lives', '\\d+')),
        lockedUntil: until === NOT_LOCKED ? null : Date.parse(until ?? ''),
        checkedAt: checked === undefined ? null : Date.parse(checked),
      },
    };
  },
};
