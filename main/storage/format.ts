import * as z from 'zod/mini';
import { whole } from '../../renderer/core/schemas';

/** How one kind of value is kept as text. `decode` throws for anything that `encode` could not have written. */
export interface Format<T> {
  schema: z.ZodMiniType<T>;
  encode(value: T): string;
  decode(text: string): T;
}

export class NewerFormat extends Error {}

export function requireVersion(found: number, known: number): void {
  if (found > known) throw new NewerFormat();
}

const versioned = z.object({ version: whole(1) });
const envelope = z.object({ data: z.unknown() });

export function jsonFormat<T>(version: number, schema: z.ZodMiniType<T>): Format<T> {
  return {
    schema,
    encode: (data) => `${JSON.stringify({ version, data })}\n`,
    decode(text) {
      const parsed: unknown = JSON.parse(text);
      requireVersion(versioned.parse(parsed).version, version);
      return schema.parse(envelope.parse(parsed).data);
    },
  };
}
