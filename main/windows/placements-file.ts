import * as z from 'zod/mini';
import { whole } from '../../renderer/core/schemas';
import { jsonFormat } from '../storage/format';
import type { StoredFile } from '../storage/store';

const placement = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: whole(1), height: whole(1) }),
  maximised: z.boolean(),
});

export type Placement = z.infer<typeof placement>;

export const placementsFile: StoredFile<Record<string, Placement>> = {
  path: 'windows.json',
  format: jsonFormat(1, z.record(z.string(), placement)),
};
