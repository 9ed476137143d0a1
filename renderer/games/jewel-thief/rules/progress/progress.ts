import type { Whereabouts } from '../../requests';
import type { Feats, ThiefProgress } from '../../schema';
import type { Review } from './review';

type BestRun = ThiefProgress['bestRuns'][number];

/** The very same progress when the thief has not moved, so that nothing need be stored. */
export function leftOffIn(progress: ThiefProgress, world: string, { roomName, dead }: Whereabouts): ThiefProgress {
  const { leftOff } = progress;
  return leftOff?.world === world && leftOff.roomName === roomName && leftOff.dead === dead
    ? progress
    : { ...progress, leftOff: { world, roomName, dead } };
}

export function whereaboutsText({ roomName, dead }: Whereabouts): string {
  return `${dead ? 'Caught' : 'Continue'}: ${roomName}`;
}

/** A world's feats with one more win counted. Whatever its author has since taken out of it is forgotten. */
export function featsWith({ feats, bestRuns }: ThiefProgress, world: string, rank: string, review: Review): Feats {
  const before = feats.find((each) => each.world === world);
  // Version 1 kept only the best rank.
  const told = [rank, bestRuns.find((run) => run.world === world)?.rank, ...(before?.endings.found ?? [])];
  const loot = review.loot.filter(({ id, found }) => found || before?.loot.found.includes(id));
  const wasMet = (name: string): boolean => before?.challenges.some((each) => each.name === name && each.met) ?? false;
  return {
    world,
    endings: { found: review.ranks.filter((each) => told.includes(each)), of: review.ranks.length },
    loot: { found: loot.map(({ id }) => id), of: review.loot.length },
    challenges: review.challenges.map((challenge) => ({ ...challenge, met: challenge.met || wasMet(challenge.name) })),
  };
}

/** Each world keeps its best run, and the world won last comes first. */
export function afterWin(progress: ThiefProgress, run: BestRun, review: Review): ThiefProgress {
  const { leftOff, bestRuns, feats } = progress;
  const isOfAnother = ({ world }: { world: string }): boolean => world !== run.world;
  const best = bestRuns.find(({ world, score }) => world === run.world && score >= run.score) ?? run;
  return {
    leftOff: leftOff?.world === run.world ? null : leftOff,
    bestRuns: [best, ...bestRuns.filter(isOfAnother)],
    feats: [featsWith(progress, run.world, run.rank, review), ...feats.filter(isOfAnother)],
  };
}

function joinedFinds(own: Feats['loot'], other: Feats['loot']): Feats['loot'] {
  const found = [...new Set([...own.found, ...other.found])];
  return { found, of: Math.max(own.of, found.length) };
}

function joinedFeats(own: Feats, other: Feats): Feats {
  const wasMet = (name: string): boolean => other.challenges.some((each) => each.name === name && each.met);
  return {
    world: own.world,
    endings: joinedFinds(own.endings, other.endings),
    loot: joinedFinds(own.loot, other.loot),
    challenges: own.challenges.map((challenge) => ({ ...challenge, met: challenge.met || wasMet(challenge.name) })),
  };
}

/** One world's best run and finds become another's, which keeps the better run and the finds of both. */
export function withRecordsMoved(
  progress: ThiefProgress,
  from: string,
  to: Pick<BestRun, 'world' | 'title'>,
): ThiefProgress {
  const moved = <T extends { world: string }>(records: T[], join: (own: T, other: T) => T): T[] => {
    const [own, other] = [to.world, from].map((world) => records.find((record) => record.world === world));
    if (!other) return records;
    return [
      { ...join(own ?? other, other), world: to.world },
      ...records.filter((each) => each !== own && each !== other),
    ];
  };
  return {
    ...progress,
    bestRuns: moved(progress.bestRuns, (own, other) => ({ ...(other.score > own.score ? other : own), ...to })),
    feats: moved(progress.feats, joinedFeats),
  };
}
