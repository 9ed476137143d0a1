import * as z from 'zod/mini';

export const entry = z.object({ name: z.string(), health: z.string(), strength: z.string(), attack: z.string() });

export type Entry = z.infer<typeof entry>;
