import { History } from '../../../../renderer/core/history';
import { playOut } from '../../../../renderer/core/play-out';
import { TurnSession } from '../../../../renderer/core/turn-session';

/** Two take one or two matches in turn, and whoever takes the last wins. The bot always takes one. */
const matchsticks = (allowsUndo) => ({
  start: (left) => ({ left, turn: 'person' }),
  turnOf: ({ left, turn }) => (left > 0 ? turn : null),
  movesOf: ({ left }) => [1, 2].filter((count) => count <= left).map(take),
  moveText: ({ count }) => `take ${count}`,
  play: ({ left, turn }, { count }) => ({
    state: { left: left - count, turn: turn === 'bot' ? 'person' : 'bot' },
    events: [count],
  }),
  automaticMove: ({ left, turn }) => (left > 0 && turn === 'bot' ? take(1) : null),
  outcomeFor: ({ left, turn }, seat) => (left > 0 ? 'playing' : turn === seat ? 'lost' : 'won'),
  allowsUndo: () => allowsUndo,
  snapshotOf: ({ present }) => present,
  restore: (state) => History.of(state),
});
const take = (count) => ({ type: 'take', count });

function sessionAfter(mode, ...intents) {
  const session = new TurnSession(mode, mode.start(5));
  for (const intent of intents) session.send(intent);
  return session;
}

test('a legal move is played, any other changes nothing, and the last one ends the game', () => {
  const session = sessionAfter(matchsticks(false), take(2), take(1));
  expect([session.send(take(3)), session.snapshot]).toEqual([[], { left: 2, turn: 'person' }]);
  expect(session.send(take(2))).toEqual([{ type: 'moved', events: [2] }, { type: 'ended' }]);
  expect([session.snapshot, session.send(take(1))]).toEqual([null, []]);
});

test('no move is taken back unless the mode allows it', () => {
  const session = sessionAfter(matchsticks(false), take(2));
  expect([session.state.canUndo, session.send({ type: 'undo' }), session.state.left]).toEqual([false, [], 3]);
});

test('a move that the mode makes final closes the way back to every move before it', () => {
  const mode = { ...matchsticks(true), allowsUndo: ({ left }) => left !== 3 };
  const session = sessionAfter(mode, take(1), take(1), take(1), { type: 'restart' });
  expect([session.state.left, session.state.canUndo]).toEqual([3, false]);
});

test('undo and redo pass over the bots’ moves, and restart can be redone', () => {
  const session = sessionAfter(matchsticks(true), take(1), take(1), take(1), take(1));
  const leftAfter = (type) => session.send({ type }) && session.state.left;
  expect(['undo', 'redo', 'restart', 'undo', 'redo'].map(leftAfter)).toEqual([3, 1, 5, 5, 3]);
});

test('play goes on by itself until a person must choose, or a limit is reached', () => {
  const mode = matchsticks(false);
  expect(playOut(mode, { left: 5, turn: 'bot' })).toEqual({ left: 4, turn: 'person' });
  const counts = [];
  playOut(mode, mode.start(9), {
    choose: () => take(2),
    until: ({ left }) => left <= 3,
    onMove: ({ count }) => counts.push(count),
  });
  expect(counts).toEqual([2, 1, 2, 1]);
});
