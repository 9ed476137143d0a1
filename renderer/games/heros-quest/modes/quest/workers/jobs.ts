import type { Job } from '../../../../../platform/jobs';
import { BOT_FAILED } from '../../../common/text';
import type { BotView } from '../bots/bot';
import type { JourneyMove } from '../rules/moves';
export const botJob: Job<BotView, JourneyMove> = {
  start: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
  failure: BOT_FAILED,
  standsBy: true,
};
