import * as z from 'zod/mini';
import { count } from '../../../../core/schemas';

const points = z.object({ health: count, strength: count, attack: count });

/** The Gauntlet's screen as it was left: the champion on show, and the points put by against each, by place. */
export const plans = z.object({ facing: count, points: z.record(z.string(), points) });
