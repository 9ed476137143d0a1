import type { DayResult } from '../../../../core/day-log';
import { counted, grouped, type Question, tryText } from '../../../../core/words';
import type { Situation } from '../../rules/state';
import { flagCalled } from '../../world/model';
import { type Barrier, GREAT_JOB } from '../content/grades';
import type { PlaceId } from '../content/place-ids';
import { FLAGS } from '../maker/ids';
import type { Attempt, Conduct, DailyResult, Result, Stars } from '../schema';

export const NO_SAVES = 'A job is kept as you go, and has no saves. You can “undo” or “restart”.';
export const NOT_A_CODE = 'That is not a job’s code. It begins with N, and has ten letters and digits. Check each one.';
export const BLURB = 'Cased buildings, guards like clockwork, and ten minutes to be in and out. They never run out.';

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

export const BARRIER_NAMES: Record<Barrier, string> = {
  key: 'a locked door',
  sentry: 'a sentry',
  darkness: 'a blackout',
  disguise: 'a disguise',
  timed: 'a timed door',
};

/** Shown on the night of a career that brings each one in. */
export const LESSONS: Record<Barrier, string> = {
  key: 'Guards keep to their rounds. Walking is heard next door. Sneaking is silent, and takes two turns.',
  sentry: 'New tonight: noise. A thrown penny, or your own footsteps, will draw a sentry from his door.',
  darkness: 'New tonight: darkness. With the lights out you can sneak past anybody, but you will find no loot.',
  disguise: 'New tonight: disguise. It opens a door and fools some guards, but never all of them.',
  timed: 'New tonight: timed doors. Know where everybody will be before you pull the lever.',
};

export const STAR_NAMES: Record<keyof Stars, string> = { unseen: 'Unseen', loot: 'All the loot', par: 'Par' };
export const STAR_RULES: Record<keyof Stars, string> = {
  unseen: 'Let no guard see you. Undo does not make him forget.',
  loot: 'Bring out every ◆ on the plan.',
  par: 'Finish within par. It is longer if you bring all the loot. Undone turns still count, and a hint forfeits it.',
};

export function starText(name: keyof Stars, { stars, turns }: Result, par: number, hadAHint: boolean): string {
  if (name === 'unseen') return stars.unseen ? 'Nobody saw a thing' : 'Seen: half price';
  if (name === 'loot') return stars.loot ? 'Nothing left' : 'Some left behind';
  return hadAHint ? 'You took a hint' : `${turns} against ${par}${stars.par ? ': a quarter more' : ''}`;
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
  return COUNTDOWNS.flatMap(([flag, text]) => {
    const [timer] = world.timers.get(flagCalled(flag)) ?? [];
    const running = state.timers.find(({ key }) => key === timer?.key);
    return running ? `${text} ${running.turnsLeft}` : [];
  });
}
