import fc from 'fast-check';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { Darts } from '../../../../../renderer/games/dragon-boom/common/darts';
import { puzzleMode, starsEarned } from '../../../../../renderer/games/dragon-boom/common/mode';
import { canPop } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { encodeBoard } from '../../../../../renderer/games/dragon-boom/common/rules/board-code';
import { dealBoard } from '../../../../../renderer/games/dragon-boom/common/rules/deal';
import { fewestShots } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
import { newRound, TimedSession } from '../../../../../renderer/games/dragon-boom/modes/timed/session';

const deal = dealBoard('easy', 1);
const solution = fewestShots(deal.board);
const wrongShot = ({ board }) => board.darts.findIndex((_, slot) => !canPop(board, slot));
const fire = (slot, atMs) => ({ type: 'fire', slot, atMs });
const wait = (atMs) => ({ type: 'wait', atMs });
const typesAfter = (session, ...intents) => intents.flatMap((intent) => session.send(intent)).map(({ type }) => type);

describe('a timed round', () => {
  const LEAVE = { type: 'leave' };

  test.each([
    ['leaving before a shot', deal, [LEAVE], 0],
    ['leaving after one', deal, [fire(solution[0], 0), LEAVE, LEAVE], 1],
    ['a wrong colour, and then leaving', deal, [fire(wrongShot(deal), 0), wait(900), wait(2000), LEAVE], 1],
    ['running out of time', deal, [wait(61_000)], 1],
    ['winning', deal, [...solution.map((slot) => fire(slot, 0)), wait(900)], 0],
  ])('is over after %s, at the right cost', (_, dealt, intents, lives) => {
    const session = new TimedSession(newRound(dealt, 'standard'));
    expect(typesAfter(session, ...intents).filter((type) => type === 'life-lost')).toHaveLength(lives);
    expect(session.snapshot).toBeNull();
  });

  test('taken up from any moment ends as it would have, darts in the air and all', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(300), { maxLength: solution.length - 1 }), fc.nat(200), (gaps, last) => {
        const session = new TimedSession(newRound(deal, 'relaxed'));
        let atMs = 0;
        for (const [place, gap] of gaps.entries()) {
          atMs += gap;
          session.send(fire(solution[place], atMs));
        }
        session.send({ type: 'pause', atMs: atMs + last });
        const resumed = new TimedSession(JSON.parse(JSON.stringify(session.snapshot)));
        expect(resumed.state).toMatchObject({
          secondsLeft: session.state.secondsLeft,
          leavingCostsALife: gaps.length > 0,
        });
        const rest = [...solution.slice(gaps.length).map((slot) => fire(slot, 9000)), wait(10_000)];
        expect(rest.flatMap((intent) => resumed.send(intent))).toEqual(rest.flatMap((intent) => session.send(intent)));
        expect(resumed.state.round.result.outcome.kind).toBe('cleared');
      }),
    );
  });
});

describe('a puzzle', () => {
  const FRESH = { code: encodeBoard(deal.board), shots: [], undone: [], shown: false };
  /** Joined to its darts, as a screen joins them. */
  const puzzle = (snapshot, ...intents) => {
    const session = new TurnSession(puzzleMode, snapshot);
    const darts = new Darts({
      get value() {
        return session.state;
      },
      send: (intent) => session.send(intent),
    });
    for (const intent of intents) 'atMs' in intent ? darts.send(intent) : darts.rewind(intent);
    return session;
  };
  const TWO_LANDED = [fire(solution[0], 0), fire(solution[1], 0), wait(900)];
  const afterTwo = puzzle(FRESH, ...TWO_LANDED).state.board;

  test('undo during a flight takes back only the dart in the air', () => {
    const session = puzzle(FRESH, ...TWO_LANDED, fire(solution[2], 900), { type: 'undo' }, wait(2000));
    expect(session.state).toMatchObject({ shots: solution.slice(0, 2), board: afterTwo, canRedo: true });
  });

  test('a dart in the air as the board is left is kept', () => {
    expect(puzzle(FRESH, fire(solution[0], 0), { type: 'pause', atMs: 10 }).snapshot.shots).toEqual([solution[0]]);
  });

  test('a restart can be taken back, and the board comes back from its snapshot', () => {
    const { snapshot } = puzzle(FRESH, ...TWO_LANDED, { type: 'restart' });
    expect(snapshot).toEqual({ ...FRESH, undone: solution.slice(0, 2) });
    expect(puzzle(snapshot).state.board).toEqual(deal.board);
    expect(puzzle(snapshot, { type: 'redo' }, { type: 'redo' }).state.board).toEqual(afterTwo);
  });

  test('a shown shot forfeits the stars, through undo, restart and a snapshot, until the player starts afresh', () => {
    const [first, ...rest] = solution;
    const starsAfter = (snapshot, ...intents) =>
      starsEarned(
        puzzle(snapshot, ...intents, ...rest.map((slot) => fire(slot, 1000)), wait(9000)).state,
        solution.length,
      );
    const shown = [{ ...fire(first, 0), isShown: true }, wait(900)];
    expect(starsAfter(puzzle(FRESH, ...shown).snapshot)).toBe(0);
    expect(starsAfter(FRESH, ...shown, { type: 'restart' }, { type: 'redo' })).toBe(0);
    expect(starsAfter(puzzle(FRESH, ...shown, { type: 'restart' }).snapshot, { type: 'redo' })).toBe(0);
    expect(starsAfter(FRESH, ...shown, { type: 'restart' }, fire(first, 1000))).toBe(3);
  });

  test('a lost board takes no more shots until one is undone, and a cleared one is not kept', () => {
    const { snapshot } = puzzle(FRESH, fire(wrongShot(deal), 0), fire(solution[0], 0), wait(900));
    const lost = puzzle(snapshot);
    expect([lost.state.outcome, lost.state.shots.length, lost.send(fire(solution[0], 0))]).toEqual(['lost', 1, []]);
    const won = puzzle(snapshot, { type: 'undo' }, ...solution.map((slot) => fire(slot, 0)), wait(900));
    expect([won.state.outcome, won.snapshot]).toEqual(['won', null]);
  });

  test('a winning dart that version 2 stored in the air is one Redo from its win', () => {
    expect(puzzle({ ...FRESH, shots: solution }).send({ type: 'redo' })).toEqual([
      { type: 'rewound' },
      { type: 'ended' },
    ]);
  });
});
