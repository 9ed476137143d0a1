import type { Job } from '../../../platform/jobs';
import type { BotView } from '../bots/bot';
import type { TravellersView } from '../bots/traveller';
import type { JourneyMove } from '../journey/moves';
import type { Move } from '../rules/moves';

export const botJob: Job<BotView, Move> = {
  start: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The bot could not choose a move.',
};

export const travellerJob: Job<TravellersView, JourneyMove> = {
  start: () => new Worker(new URL('./traveller.worker.ts', import.meta.url), { type: 'module' }),
  failure: botJob.failure,
};
