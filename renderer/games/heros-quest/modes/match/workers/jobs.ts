import type { Job } from '../../../../../platform/jobs';
import type { Move } from '../../../common/rules/moves';
import { BOT_FAILED } from '../../../common/text';
import type { BotView } from '../bots/bot';
export const botJob: Job<BotView, Move> = {
  start: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
  failure: BOT_FAILED,
};
