import type { Mode } from '../../platform/host';
import { delayed, SOUNDS, type Sound } from '../../platform/sound';
import { storedQuest } from './documents';
import { withResult } from './rules/match';
import type { QuestEvent } from './rules/moves';
import { MatchSession } from './session/match';

function soundOf(event: QuestEvent): Sound {
  if (event.type === 'attacked')
    return [...SOUNDS.dice, ...delayed(event.damage > 0 ? SOUNDS.hit : SOUNDS.swish, 0.35)];
  if (event.type === 'fell' || event.type === 'chilled')
    return delayed(event.type === 'fell' ? SOUNDS.hit : SOUNDS.swish, 0.6);
  return event.type === 'won' ? delayed(SOUNDS.win, 0.8) : SOUNDS.chime;
}

export const matchMode: Mode<MatchSession> = {
  slot: storedQuest.field('match'),
  restore: (match) => new MatchSession(match),
  async record(event, { match }) {
    if (event.type !== 'won') return;
    await storedQuest.change({
      lastFinished: match,
      results: withResult(storedQuest.value.results, match.setup, event.hero),
    });
  },
  soundOf,
};
