import type { DayResult } from '../../../../core/day-log';
import { counted, grouped, listed, type Question, tryText } from '../../../../core/words';
import type { Situation } from '../../rules/state';
import { flagCalled } from '../../world/model';
import { type Barrier, GREAT_JOB } from '../content/grades';
import type { PlaceId } from '../content/place-ids';
import { FLAGS } from '../maker/ids';
import type { Attempt, Conduct, DailyResult, Job, Result, Stars } from '../schema';

export const NO_SAVES = 'A job is kept as you go, and has no saves. You can “undo” or “restart”.';
export const NOT_A_CODE = 'That is not a job’s code. It begins with N, and has ten letters and digits. Check each one.';
export const BLURB = 'Short jobs without end. Read the plan, slip past the guards, and bring the prize out.';

export const pounds = (amount: number): string => `£${grouped(amount)}`;
export const gradeText = (grade: number): string => (grade === GREAT_JOB ? 'The great job' : `Grade ${grade}`);

export const adviceText = (commands: string[]): string =>
  commands.length > 0
    ? `This would do: ${commands.join(', then ')}.`
    : 'No quiet way on from here can be seen. Undo a few moves, or restart.';

export const PLACE_NAMES: Record<PlaceId, string> = {
  museum: 'A museum',
  bank: 'A bank',
  hotel: 'A hotel',
  embassy: 'An embassy',
  train: 'A night train',
  theatre: 'A theatre',
};

const BARRIER_NAMES: Record<Barrier, string> = {
  key: 'a locked door',
  sentry: 'a sentry',
  darkness: 'a blackout',
  disguise: 'a disguise',
  timed: 'a timed door',
};

/** What sets each kind of place apart, from grade 2. */
const OBSTACLE_NAMES: Record<PlaceId, string> = {
  museum: 'noisy glass',
  bank: 'a falling shutter',
  hotel: 'one-way latches',
  embassy: 'rounds that reverse',
  train: 'dark tunnels',
  theatre: 'moving scenery',
};

/** One for each night of a career. */
export const LESSONS = [
  'Guards keep to their rounds, and each doorway shows what a step would come to. Being heard costs no star: the guard stops for a turn, and then comes to look.',
  'New tonight: noise. A thrown penny, or your own footsteps, will draw a sentry from his door. He searches for two turns, and goes back.',
  'From hiding, you can walk out past a guard in your room. Let him come in, and leave by the door that he came through.',
  'New tonight: darkness. In a blacked-out room you can sneak past anybody, but you will find no loot.',
  'Sneaking is silent, and takes two turns: the guards move once before you do, and once after. Look ahead shows where they will be.',
  'Undo takes back a move, but not its turns, nor a sighting. Restart takes back both.',
  'New tonight: disguise. It opens a door and fools some guards, but never all of them.',
  'If you are seen, run. Then hide, close the door or throw something: each trick works once on each guard.',
  'New tonight: timed doors. Know where everybody will be before you pull the lever.',
  'Loot is cheapest on the way in. Once you touch a lever or the prize, the house may not be as you left it.',
  'The last job, and the one that you will be remembered for not having done. Spend what you have.',
];

export const STAR_NAMES: Record<keyof Stars, string> = { unseen: 'Unseen', loot: 'All the loot', par: 'Par' };
export const STAR_RULES: Record<keyof Stars, string> = {
  unseen: 'Let no guard see you. Undo does not make him forget.',
  loot: 'Bring out every ◆ on the plan.',
  par: 'Finish within par. It is longer if you bring all the loot. Undone turns still count, and a hint forfeits it.',
};

export const starsBrief = ({ best, bestWithLoot }: Job): string =>
  `There is a star for going unseen, one for all the loot, and one for par: ${best.turns} turns, or ${bestWithLoot.turns} with all the loot.`;

/** `kept` is the turns that the route has, which leaves out any that were undone. */
export function starText(
  name: keyof Stars,
  { stars, turns }: Result,
  par: number,
  kept: number,
  hadAHint: boolean,
): string {
  if (name === 'unseen') return stars.unseen ? 'Nobody saw a thing' : 'Seen: half price';
  if (name === 'loot') return stars.loot ? 'Nothing left' : 'Some left behind';
  const undone = turns > kept ? ` (${turns - kept} undone)` : '';
  return hadAHint
    ? 'You took a hint'
    : `${counted(turns, 'turn')}${undone}, par ${par}${stars.par ? '. Pay +25%' : ''}`;
}

// biome-ignore format: a table.
const STANDINGS: [leastStars: number, rank: string, text: string][] = [
  [31, 'Rumour', 'Scotland Yard has a file on you, with nothing in it. You keep bees in Sussex, and they have not noticed you either.'],
  [24, 'Master Cracksman', 'You take a house at Hove, and are asked to look over the neighbours’ locks. You tell them that they are quite safe, and they are.'],
  [15, 'Old Hand', 'You buy a public house. Several of the regulars are almost sure that they have chased you somewhere.'],
  [0, 'Well-Known Character', 'You retire, to the regret of the illustrated papers. Your likeness at Madame Tussaud’s is thought very good.'],
];

export function standingFor(stars: number): { rank: string; text: string } {
  const [, rank = '', text = ''] = STANDINGS.find(([least]) => stars >= least) ?? [];
  return { rank, text };
}

export function nextStandingText(stars: number): string {
  const [least, rank] = STANDINGS.findLast(([needed]) => needed > stars) ?? [];
  return least
    ? `With ${counted(least - stars, 'more star')}, you would have retired as “${rank}”.`
    : 'There is no higher rank.';
}

export const dailyText = ({ best, onTry }: DayResult<DailyResult>): string =>
  `${counted(best.stars, 'star')} in ${counted(best.turns, 'turn')}, ${tryText(onTry)}`;

export const givingUp = ({ job, conduct }: Attempt): Question => ({
  title: 'Give up the unfinished job?',
  text: `You are ${counted(conduct.turns, 'turn')} into ${job.title}. Its code is ${job.code}, should you want it again.`,
  yes: 'Give it up',
  no: 'Keep it',
});

const TURNS_WORTH_ASKING = 5;

/** Null where nothing would be missed. */
export function restarting({ now, conduct }: { now: Situation; conduct: Conduct }): Question | null {
  if (now.state.outcome !== 'playing' || conduct.wasSeen || now.state.clock < TURNS_WORTH_ASKING) return null;
  return {
    title: 'Begin this job again?',
    text: `You are ${counted(conduct.turns, 'turn')} in, and nobody has seen you.`,
    yes: 'Begin again',
    no: 'Carry on',
  };
}

/** Null once the star is out of reach anyway. */
export function hinting({ job, conduct, hadAHint }: Pick<Attempt, 'job' | 'conduct' | 'hadAHint'>): Question | null {
  if (hadAHint || conduct.turns > job.bestWithLoot.turns) return null;
  return {
    title: 'Take a hint?',
    text: 'It gives the next few moves, and forfeits this job’s star for par, even after a restart.',
    yes: 'Take the hint',
    no: 'Think again',
  };
}

/** The second par is for a thief who brings all the loot. */
export function turnText({ best, bestWithLoot }: Job, { turns }: Conduct, now: Situation): string {
  const undone = turns - now.state.clock;
  return `Turn ${turns}${undone > 0 ? ` (${undone} undone)` : ''}, par ${best.turns} or ${bestWithLoot.turns}`;
}

export const retiring = (nights: number, purse: number): Question => ({
  title: 'Give up this career?',
  text: `You have worked ${counted(nights, 'night')}, and have ${pounds(purse)}. A new career ends this one for good.`,
  yes: 'Start a new career',
  no: 'Keep it',
});

const COUNTDOWNS: [flag: string, text: string][] = [
  [FLAGS.timed, 'Door shuts in'],
  [FLAGS.daylight, 'Tunnel in'],
  [FLAGS.tunnel, 'Light in'],
  [FLAGS.smoke, 'Smoke clears in'],
  ...FLAGS.scenes.map((flag): [string, string] => [flag, 'Scene changes in']),
];

/** Whatever is about to change, and in how many turns. */
export function countdownsIn({ world, state }: Situation): string[] {
  const mice = [...world.rooms.keys()].map((room): [string, string] => [FLAGS.mouse(room), 'Mouse goes off in']);
  return [...COUNTDOWNS, ...mice].flatMap(([flag, text]) => {
    const [timer] = world.timers.get(flagCalled(flag)) ?? [];
    const running = state.timers.find(({ key }) => key === timer?.key);
    return running ? `${text} ${running.turnsLeft}` : [];
  });
}

export const DEN_TIP = 'Choose a job yourself, or enter a friend’s code.';
export const CODE_TIP = 'Copy this job’s code. A friend can enter it in the den, and play the same job.';
export const CODE_HELP =
  'Every job’s brief shows its code, such as ND2Z1-K0M6J. The same code always gives the same job.';

/** What stands between the thief and the prize. */
export const obstaclesText = ({ barriers, grade, place }: Job): string =>
  `Get past ${listed(
    barriers.map((barrier) => BARRIER_NAMES[barrier]),
    'or',
  )}.${grade > 1 ? `\nBeware ${OBSTACLE_NAMES[place]}.` : ''}`;

export const HINT_TIP = 'The next few moves. It forfeits the star for par.';
export const NO_JOBS_YET = 'Finish one, and its stars and code will be listed here.';

export const parsText = ({ best, bestWithLoot }: Job): string =>
  `Par is ${best.turns}, or ${bestWithLoot.turns} with all the loot.`;

export const toolTip = ({ text, price }: { text: string; price: number }, isOwned: boolean): string =>
  `${text} ${isOwned ? `Press to sell it back for ${pounds(price)}.` : 'If it is not used up, it comes home.'}`;

export const retirementText = (purse: number, stars: number, most: number): string =>
  `You retire with ${pounds(purse)}, and ${stars} of ${most} stars`;
