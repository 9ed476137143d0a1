import { range } from '../../../renderer/core/lists';
import { CLASSES } from '../../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../../renderer/games/heros-quest/common/rules/hero-fight';
import { STAND_INS } from '../../../renderer/games/heros-quest/modes/quest/bots/habits';
import { playedOut } from '../../../renderer/games/heros-quest/modes/quest/bots/simulation';

const seatsOf = (player, others = {}) => byClass((hero) => ({ player: others[hero] ?? player, name: '' }));

test.each(['random', 'habit'])('a hero who plays by %s is seldom the victor', (name) => {
  const ends = CLASSES.flatMap((seat) =>
    range(8).map((seed) => {
      const seats = seatsOf('normal', { [seat]: 'person' });
      const { stage } = playedOut({ seed, difficulty: 'fair', seats }, STAND_INS[name]);
      if (stage.kind === 'lost') return 'all fell';
      expect(CLASSES).toContain(stage.winner);
      return stage.winner === seat ? 'victor' : 'beaten';
    }),
  );
  expect(ends.filter((end) => end === 'victor').length / 24).toBeLessThan(0.2);
});
