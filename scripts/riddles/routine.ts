import { at, bestOf, range } from '../../renderer/core/lists';
import { burstBy, type Shot } from '../../renderer/games/dragon-boom/common/rules/board';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import { pathOf } from '../../renderer/games/dragon-boom/common/rules/path';
import { bestMoves, type Move, type Position } from '../../renderer/games/dragon-boom/common/rules/positions';
import type { Cell, Slot } from '../../renderer/games/dragon-boom/common/rules/ring';
import { flownBy } from './ideas';

/** A balloon is known by where it began: twice that cell, and one more for an inner balloon. */
type Balloon = number;
/** Which balloon is in each cell. */
type Places = readonly (Balloon | null)[];

/** What a dart could burst, and the fewest shots that must come first. */
interface Job {
  slot: Slot;
  balloons: Balloon[];
  wait: number;
}

/** What comes of the routine that the road teaches: give each balloon a dart, beginning with those that have least choice. */
export interface Reading {
  /** Balloons that no dart seems to reach, and that fall after all to one that points at them or has their colour. */
  giveaways: number;
  /** Darts that it gives the wrong balloon, when its ties fall as well as they can. */
  misled: number;
  /** Whether there seem to be too few darts, however they are shared out. */
  seemsImpossible: boolean;
}

const homeOf = (balloon: Balloon): Cell => Math.floor(balloon / 2);
const placesOn = ({ balloons }: Board): Places => balloons.map((colour, cell) => (colour ? 2 * cell : null));
const balloonsIn = (shot: Shot, places: Places): Balloon[] => burstBy(shot).flatMap((cell) => places[cell] ?? []);

function placesAfter({ shot, rises }: Move, { pieces }: Board, before: Places): Places {
  const places = [...before];
  for (const cell of burstBy(shot)) places[cell] = pieces[cell] ? (at(before, cell) ?? 0) + 1 : null;
  for (const { from, to } of rises) [places[to], places[from]] = [at(places, from), null];
  return places;
}

/** Whether a shot bursts balloons where they began, and finds every lantern on its way still lit. */
function isPlain(shot: Shot, balloons: Balloon[], board: Board, start: Board): boolean {
  const isDark = (cell: Cell): boolean => start.pieces[cell]?.kind === 'lantern' && !board.pieces[cell];
  const areHome = balloons.every((balloon, place) => homeOf(balloon) === burstBy(shot)[place]);
  return balloons.length > 0 && areHome && !flownBy(shot, board).some(isDark);
}

/** The job of every plain shot that any order of play allows, soonest first. */
function plainJobs(start: Position): Job[] {
  const jobs = new Map<string, Job>();
  const met = new Set<Position>();
  const queue = [{ from: start, places: placesOn(start.board), wait: 0 }];
  for (const { from, places, wait } of queue) {
    for (const move of from.moves) {
      const { shot, to } = move;
      const balloons = balloonsIn(shot, places);
      const name = `${shot.slot}:${balloons}`;
      if (!jobs.has(name) && isPlain(shot, balloons, from.board, start.board))
        jobs.set(name, { slot: shot.slot, balloons, wait });
      if (!met.has(to)) queue.push({ from: to, places: placesAfter(move, from.board, places), wait: wait + 1 });
      met.add(to);
    }
  }
  return [...jobs.values()];
}

/** The dart that bursts each balloon in the win. */
function answerTo(start: Position): Map<Balloon, Slot> {
  const answer = new Map<Balloon, Slot>();
  for (let [from, places] = [start, placesOn(start.board)]; from.toWin > 0; ) {
    const move = at(bestMoves(from), 0);
    for (const balloon of balloonsIn(move.shot, places)) answer.set(balloon, move.shot.slot);
    [from, places] = [move.to, placesAfter(move, from.board, places)];
  }
  return answer;
}

const jobsWith = (balloon: Balloon, jobs: Job[]): Job[] => jobs.filter(({ balloons }) => balloons.includes(balloon));
const dartsOf = (jobs: Job[]): Slot[] => [...new Set(jobs.map(({ slot }) => slot))];

/** Takes the balloon with the fewest darts, and gives it to the one that can reach it soonest. */
function dartsMisled(left: Balloon[], jobs: Job[], answer: Map<Balloon, Slot>, wrong: Slot[] = []): number {
  const reached = left.filter((each) => jobsWith(each, jobs).length > 0);
  if (reached.length === 0) return new Set(wrong).size;
  const balloon = bestOf(reached, (each) => -dartsOf(jobsWith(each, jobs)).length);
  const offers = jobsWith(balloon, jobs);
  const soonest = dartsOf(offers.filter(({ wait }) => wait === at(offers, 0).wait));
  return Math.min(
    ...soonest.map((slot) =>
      dartsMisled(
        reached.filter((each) => each !== balloon),
        jobs.filter((job) => job.slot !== slot || offers.includes(job)),
        answer,
        answer.get(balloon) === slot ? wrong : [...wrong, slot],
      ),
    ),
  );
}

function canShareOut(left: Balloon[], jobs: Job[]): boolean {
  if (left.length === 0) return true;
  return jobsWith(at(left, 0), jobs).some(({ slot, balloons }) =>
    canShareOut(
      left.filter((each) => !balloons.includes(each)),
      jobs.filter((job) => job.slot !== slot),
    ),
  );
}

/** Whether this is a dart that one would think of first, for a balloon that none seems to reach. */
function isSuspect(slot: Slot, balloon: Balloon, board: Board): boolean {
  const home = homeOf(balloon);
  const piece = board.pieces[home];
  const colour = balloon % 2 === 1 && piece?.kind === 'inner' ? piece.colour : board.balloons[home];
  return board.darts[slot] === colour || pathOf(board, slot).includes(home);
}

/** Plays the routine on a board that can be won. */
export function readingOf(start: Position): Reading {
  const [jobs, answer] = [plainJobs(start), answerTo(start)];
  const balloons = range(2 * start.board.balloons.length).filter((balloon) => answer.has(balloon));
  return {
    giveaways: [...answer].filter(
      ([balloon, slot]) => jobsWith(balloon, jobs).length === 0 && isSuspect(slot, balloon, start.board),
    ).length,
    misled: dartsMisled(balloons, jobs, answer),
    seemsImpossible: !canShareOut(balloons, jobs),
  };
}

/** One wrong dart is soon put right, unless the board also seems to have no way. */
export function isBaffling({ giveaways, misled, seemsImpossible }: Reading): boolean {
  return giveaways === 0 && misled >= (seemsImpossible ? 1 : 2);
}
