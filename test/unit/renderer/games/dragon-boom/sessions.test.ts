import fc from 'fast-check';
import { canPop } from '../../../../../renderer/games/dragon-boom/rules/board';
import { dealBoard } from '../../../../../renderer/games/dragon-boom/rules/deal';
import { fewestShots } from '../../../../../renderer/games/dragon-boom/rules/solver';
import { newPractice, PracticeSession, starsEarned } from '../../../../../renderer/games/dragon-boom/session/practice';
import { newRound, TimedSession } from '../../../../../renderer/games/dragon-boom/session/timed';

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

describe('practice', () => {
  const practice = (...intents) => {
    const session = new PracticeSession(newPractice(deal.board));
    for (const intent of intents) session.send(intent);
    return session;
  };
  const TWO_LANDED = [fire(solution[0], 0), fire(solution[1], 0), wait(900)];

  test('undo during a flight takes back only the dart in the air', () => {
    const session = practice(...TWO_LANDED, fire(solution[2], 900), { type: 'undo' }, wait(2000));
    expect(session.state).toMatchObject({ shots: 2, board: practice(...TWO_LANDED).state.board, canRedo: true });
  });

  test('a restart can be taken back, and the board comes back from its snapshot', () => {
    const session = new PracticeSession(practice(...TWO_LANDED, { type: 'restart' }).snapshot);
    expect(session.state.shots).toBe(0);
    typesAfter(session, { type: 'redo' }, { type: 'redo' });
    expect(session.state.board).toEqual(practice(...TWO_LANDED).state.board);
  });

  test('a shown shot forfeits the stars, through undo, restart and a snapshot, until the player starts afresh', () => {
    const [first, ...rest] = solution;
    const finish = (session) => {
      typesAfter(session, ...rest.map((slot) => fire(slot, 1000)), wait(9000));
      return starsEarned(session.state, solution.length);
    };
    const shown = [{ ...fire(first, 0), isShown: true }, wait(900)];
    expect(finish(new PracticeSession(practice(...shown).snapshot))).toBe(0);
    expect(finish(practice(...shown, { type: 'restart' }, { type: 'redo' }))).toBe(0);
    expect(finish(practice(...shown, { type: 'restart' }, fire(first, 1000)))).toBe(3);
  });

  test('a lost board takes no more shots until one is undone, and a cleared one is not kept', () => {
    const lost = new PracticeSession(practice(fire(wrongShot(deal), 0), fire(solution[0], 0), wait(900)).snapshot);
    expect([lost.state.outcome, lost.state.shots, lost.send(fire(solution[0], 0))]).toEqual(['lost', 1, []]);
    typesAfter(lost, { type: 'undo' }, ...solution.map((slot) => fire(slot, 0)), wait(900));
    expect([lost.state.outcome, lost.snapshot]).toEqual(['won', null]);
  });
});
