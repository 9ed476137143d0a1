import * as z from 'zod/mini';
import { jsonFormat } from '../../renderer/core/formats';
import { whole } from '../../renderer/core/schemas';
import type { StoredFile } from '../storage/store';

const placement = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: whole(1), height: whole(1) }),
  maximised: z.boolean(),
});

export type Placement = z.infer<typeof placement>;

export const placementsFile: StoredFile<Record<string, Placement>> = {
  path: 'windows.json',
  format: jsonFormat(z.record(z.string(), placement)),
  salvage: { initial: {}, names: { '': 'window position' } },
};
