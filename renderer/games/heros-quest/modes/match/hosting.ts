import { HostedMode } from '../../../../platform/hosted-mode';
import { soundOf } from '../../common/sounds';
import { storedQuest } from '../../documents';
import { matchMode } from './mode';
import { withResult } from './rules/records';
import { trophiesForMatch } from './rules/trophies';
import { matchStanding } from './text';
export const matches = new HostedMode({
  mode: matchMode,
  slot: storedQuest.field('match'),
  noun: 'match',
  standingOf: ({ match }) => matchStanding(match),
  async record({
    match,
    latest: {
      position: { winner },
    },
  }) {
    if (winner)
      await storedQuest.change({
        lastFinished: match,
        results: withResult(storedQuest.value.results, match.setup, winner),
      });
  },
  trophiesFor: trophiesForMatch,
  soundOf,
});
