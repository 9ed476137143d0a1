import { range } from '../../../renderer/core/lists';
import { HABITS } from '../../../renderer/games/magical-arena/modes/ascent/bots/habits';
import { playedOut } from '../../../renderer/games/magical-arena/modes/ascent/bots/simulation';

const START = { seed: 4, fighter: 'challenger', rank: 0, locked: [] };

test('no habit wins more than one run in twenty', () => {
  for (const habit of Object.values(HABITS)) {
    const ends = range(20).map((seed) => playedOut({ ...START, seed }, habit).at(-1));
    expect(ends.filter(({ stage }) => stage.kind === 'lost').length).toBeGreaterThanOrEqual(19);
  }
});
