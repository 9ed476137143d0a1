import * as z from 'zod';

/** How one kind of value is kept as text. `decode` throws for anything that `encode` could not have written. */
export interface Format<T> {
  schema: z.ZodType<T>;
  encode(value: T): string;
  decode(text: string): T;
}

export class NewerFormat extends Error {}

export function requireVersion(found: number, known: number): void {
  if (found > known) throw new NewerFormat();
}

const envelope = z.object({ version: z.int().min(1), data: z.unknown() });

export function jsonFormat<T>(version: number, schema: z.ZodType<T>): Format<T> {
  return {
    schema,
    encode: (data) => `${JSON.stringify({ version, data })}\n`,
    decode(text) {
      const parsed: unknown = JSON.parse(text);
      requireVersion(envelope.pick({ version: true }).parse(parsed).version, version);
      return schema.parse(envelope.parse(parsed).data);
    },
  };
}
