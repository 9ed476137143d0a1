import * as z from 'zod';
import { jsonFormat } from '../storage/format';
import type { StoredFile } from '../storage/store';

const placement = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) }),
  maximised: z.boolean(),
});

export type Placement = z.infer<typeof placement>;

export const placementsFile: StoredFile<Record<string, Placement>> = {
  path: 'windows.json',
  format: jsonFormat(1, z.record(z.string(), placement)),
};
