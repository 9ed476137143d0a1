import type { Lives } from '../../renderer/games/dragon-boom/rules/lives';
import { livesSchema } from '../../renderer/games/dragon-boom/rules/stored';
import { type Format, requireVersion } from './format';

const VERSION = 1;
const NOT_LOCKED = 'not locked';

function field(text: string, name: string, shape: string): string {
  const value = new RegExp(`^${name}:\\s*(${shape})\\s*$`, 'im').exec(text)?.[1];
  if (value === undefined) throw new Error(`No "${name}" line`);
  return value;
}

export const livesFormat: Format<Lives> = {
  schema: livesSchema,
  encode: ({ left, lockedUntil }) =>
    [
      `version: ${VERSION}`,
      `lives: ${left}`,
      `locked until: ${lockedUntil === null ? NOT_LOCKED : new Date(lockedUntil).toISOString()}`,
      '',
    ].join('\r\n'),
  decode(text) {
    requireVersion(Number(field(text, 'version', '\\d+')), VERSION);
    const until = field(text, 'locked until', `${NOT_LOCKED}|\\S+Z`);
    return livesSchema.parse({
      left: Number(field(text, 'lives', '\\d+')),
      lockedUntil: until === NOT_LOCKED ? null : Date.parse(until),
    });
  },
};
