import '../../../support/page';
import { CHAMPIONS } from '../../../../../renderer/games/magical-arena/common/content/champions';
import { duels } from '../../../../../renderer/games/magical-arena/common/hosting';
import { ARENA } from '../../../../../renderer/games/magical-arena/contract';
import { storedArena } from '../../../../../renderer/games/magical-arena/documents';
import { gauntletDuels } from '../../../../../renderer/games/magical-arena/modes/gauntlet/hosting';
import { settled, writesOf } from '../../../support/page';

jest.mock('../../../../../renderer/platform/sound', () => ({
  playSound: () => {},
  delayed: () => [],
  SOUNDS: { dice: [] },
}));

const [{ build, best }] = CHAMPIONS;
const FEEBLE = { health: 1, strength: 1, attack: 1 };
const setupOf = (own, champion) => ({ a: { name: '', build: own }, b: { name: '', build }, seed: 1, champion });

/** Returns what is written from the last move on. */
async function finish(hosted, setup) {
  const host = hosted.begin(setup);
  await settled();
  const before = writesOf(ARENA.name).length;
  for (const type of ['skip', 'skip']) {
    host.send({ type });
    await settled();
  }
  const lastFinished = { bout: setup, turnsShown: host.value.duel.length };
  return { lastFinished, written: writesOf(ARENA.name).slice(before) };
}

beforeEach(() => storedArena.set({ ...ARENA.initial, duelsFought: 4 }));

test('a duel is counted and kept as the last finished, and changes nothing else', async () => {
  const { written, lastFinished } = await finish(duels, setupOf(best, null));
  expect(written).toEqual([{ ...ARENA.initial, duelsFought: 5, lastFinished }]);
});

test('a won Gauntlet fight is not counted as a duel, and moves the Gauntlet on in the same write', async () => {
  const { written, lastFinished } = await finish(gauntletDuels, setupOf(best, 0));
  expect(written).toMatchObject([
    { unfinished: null, duelsFought: 4, lastFinished, championsBeaten: 1, stars: { 0: 3 }, gauntlet: { facing: 1 } },
  ]);
});

test('a lost Gauntlet fight leaves the same champion to face', async () => {
  const { written, lastFinished } = await finish(gauntletDuels, setupOf(FEEBLE, 0));
  expect(written).toMatchObject([
    { unfinished: null, duelsFought: 4, lastFinished, championsBeaten: 0, gauntlet: { facing: 0 } },
  ]);
  expect(written[0].stars).toEqual({});
});

test('a duel that is replaced is not counted', async () => {
  duels.begin(setupOf(best, null));
  gauntletDuels.begin(setupOf(best, 0));
  await settled();
  expect(storedArena.value).toMatchObject({
    duelsFought: 4,
    lastFinished: null,
    unfinished: { bout: { champion: 0 } },
  });
});
