import { counted } from '../../../core/words';
import { DIRECTIONS, type Puzzle } from '../world/model';
import { happen, makeNoise } from './consequences';
import type { Situation } from './state';
import type { Turn } from './turn';

/** "use", "say", "it is", "set the dials to": what people put before an answer. */
export const LEAD_IN =
  /^\s*((set|turn)\s+(\p{L}+\s+){0,3}to|the answer is|it is|it was|it['’]s|use|answer|say|type|enter|dial|set|spell|play|choose|pick|try|press|push|pull|lift)\s+/iu;
const ARTICLE = /^\s*(the|an?|my)\s+(?=\S)/i;

function essence(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase();
  // An answer such as "?" is all punctuation.
  return plain.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || plain.replace(/\s/g, '');
}

/** Case, spacing, punctuation, an article and a lead-in make no difference. */
export function isAnswer({ answers }: Puzzle, text: string): boolean {
  const spellings = (whole: string, leadIn: RegExp): string[] =>
    [whole, whole.replace(leadIn, ''), whole.replace(leadIn, '').replace(ARTICLE, '')].map(essence);
  const offered = spellings(text, LEAD_IN);
  // Any other verb in an author's answer is part of it: "push red" is not "pull red".
  return answers.flatMap((answer) => spellings(answer, /^use\s+/i)).some((answer) => offered.includes(answer));
}

/** Why the waiting puzzle cannot be taken up now, if it cannot. */
export function obstacleTo(now: Situation, puzzle: Puzzle): string | null {
  if (now.foes.length > 0) return 'Not with an enemy in the room.';
  if (now.state.failedHere) return `${puzzle.name} is locked for now. Leave and come back to try again.`;
  return puzzle.needs && now.held(puzzle.needs.item) === 0 ? puzzle.needs.text : null;
}

const attemptsLeft = (turn: Turn, puzzle: Puzzle): string =>
  `${counted(Math.max(1, puzzle.attempts - turn.state.wrongAnswers), 'attempt')} left`;

function posePuzzle(turn: Turn, puzzle: Puzzle): void {
  turn.mark(`met:${puzzle.id}`);
  if (turn.state.puzzle !== puzzle.id) turn.change({ puzzle: puzzle.id });
  turn.say(`${puzzle.name}: ${puzzle.question}`, 'puzzle');
  turn.say(
    `Type your answer (${attemptsLeft(turn, puzzle)}), or ${isHeldByPuzzle(turn) ? '“give up”' : 'walk on and come back'}.`,
    'aside',
  );
}

/** A patient puzzle holds nobody who has yet to try it. */
export function isHeldByPuzzle({ state, waitingPuzzle }: Situation): boolean {
  return state.puzzle !== null && !(waitingPuzzle?.patient && state.wrongAnswers === 0);
}

/** Whether all that a patient puzzle does is open doors here that something else has opened. */
function isMoot(now: Situation, { id, patient }: Puzzle): boolean {
  const { room, world } = now;
  const doors = DIRECTIONS.filter((direction) => room.locks[direction]?.keys.includes(`puzzle:${id}`));
  const hasGifts = world.scenes.get(`puzzle:${id}`)?.some(({ gives }) => gives.length > 0);
  return patient && !hasGifts && doors.length > 0 && !doors.some((direction) => now.isLocked(room, direction));
}

/** Starts the room's next puzzle if it starts by itself, and otherwise says that it is there. */
export function meetPuzzle(turn: Turn): void {
  const puzzle = turn.waitingPuzzle;
  if (!puzzle || turn.foes.length > 0 || turn.state.outcome !== 'playing' || isMoot(turn, puzzle)) return;
  if (obstacleTo(turn, puzzle) || (puzzle.patient && turn.has(`met:${puzzle.id}`))) mentionPuzzle(turn);
  else posePuzzle(turn, puzzle);
}

export function mentionPuzzle(turn: Turn): void {
  const puzzle = turn.waitingPuzzle;
  if (!puzzle || turn.foes.length > 0) return;
  if (turn.state.puzzle !== null) posePuzzle(turn, puzzle);
  else if (!isMoot(turn, puzzle))
    turn.say(obstacleTo(turn, puzzle) ?? `${puzzle.name} is unsolved. Type “solve” to take it up.`, 'aside');
}

function puzzleAtHand(turn: Turn): Puzzle | null {
  const puzzle = turn.waitingPuzzle;
  const obstacle = puzzle ? obstacleTo(turn, puzzle) : 'There is no puzzle to solve here.';
  if (obstacle) turn.refuse(obstacle);
  return obstacle ? null : (puzzle ?? null);
}

export function solve(turn: Turn): void {
  const puzzle = puzzleAtHand(turn);
  if (puzzle) posePuzzle(turn, puzzle);
}

export function answer(turn: Turn, text: string): void {
  const puzzle = puzzleAtHand(turn);
  if (!puzzle) return;
  if (isAnswer(puzzle, text)) {
    turn.change({ puzzle: null, wrongAnswers: 0 });
    turn.say(puzzle.passed || 'That is right.', 'good');
    happen(turn, `puzzle:${puzzle.id}`);
    // The last puzzle of a world ends the game, whatever else is in the room.
    const { goal } = turn.world;
    if (goal.type !== 'puzzle' || goal.puzzle !== puzzle.id) meetPuzzle(turn);
    return;
  }
  const wasFree = puzzle.patient && turn.state.wrongAnswers === 0;
  turn.change({ puzzle: puzzle.id, wrongAnswers: turn.state.wrongAnswers + 1 });
  if (turn.state.wrongAnswers < puzzle.attempts)
    turn.refuse(
      `That is not it. ${attemptsLeft(turn, puzzle)}.${wasFree ? ' Now that you have begun, you must finish or “give up”.' : ''}`,
    );
  else fail(turn, puzzle);
}

export function giveUp(turn: Turn): void {
  const puzzle = turn.waitingPuzzle;
  if (!puzzle || turn.state.puzzle === null) return turn.refuse('No puzzle is holding you.');
  if (isHeldByPuzzle(turn)) return fail(turn, puzzle);
  turn.change({ puzzle: null });
  turn.say('You leave it untouched, and make no noise. Type “solve” when you are ready.');
}

function fail(turn: Turn, puzzle: Puzzle): void {
  turn.change({ puzzle: null, failedHere: true });
  turn.say(puzzle.failed || 'You have failed.', 'danger');
  turn.say('You may move again. Leave and come back to try once more.', 'aside');
  makeNoise(turn, `puzzle:${puzzle.id}`);
}
