// Every schema uses zod's small build, since main loads them all before the hall appears.
import * as z from 'zod/mini';

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

export function text(longest: number): z.ZodMiniType<string> {
  return z.string().check(z.maxLength(longest));
}

export const count = whole(0);
