import fc from 'fast-check';
import { range } from '../../../renderer/core/lists';
import { Duel } from '../../../renderer/games/magical-arena/common/rules/duel';
import { oddsOf } from '../../../renderer/games/magical-arena/common/rules/odds';

test('the odds agree with seeded duels over many builds', () => {
  const stat = (max) => fc.integer({ min: 1, max });
  const anyBuild = fc.record({ health: stat(90), strength: stat(12), attack: stat(12) });
  const DUELS = 1000;
  fc.assert(
    fc.property(anyBuild, anyBuild, (a, b) => {
      const chance = oddsOf({ a, b, attacker: null }).a;
      const wins = range(DUELS).filter((seed) => new Duel(a, b, seed).result === 'a').length;
      const fourDeviations = 4 * Math.sqrt(DUELS * chance * (1 - chance));
      expect(Math.abs(wins - DUELS * chance)).toBeLessThanOrEqual(fourDeviations + 1);
    }),
    { numRuns: 60 },
  );
});
