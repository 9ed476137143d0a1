import { at } from '../../renderer/core/lists';
import { TROPHIES as BOOM_TROPHIES } from '../../renderer/games/dragon-boom/content/trophies';
import { type StandIn, travelled } from '../../renderer/games/heros-quest/bots/expedition';
import { chooseJourneyMove, viewAs } from '../../renderer/games/heros-quest/bots/traveller';
import { TROPHIES as QUEST_TROPHIES } from '../../renderer/games/heros-quest/content/trophies';
import { QUEST, type QuestDocument } from '../../renderer/games/heros-quest/contract';
import { afterJourney, summaryOf } from '../../renderer/games/heros-quest/journey/records';
import type { Journey } from '../../renderer/games/heros-quest/journey/stored';
import { byClass } from '../../renderer/games/heros-quest/rules/fight';
import { TROPHIES as THIEF_TROPHIES } from '../../renderer/games/jewel-thief/content/trophies';
import { afterMove, type FightMove, isFightMove } from '../../renderer/games/magical-arena/ascent/run';
import { advise } from '../../renderer/games/magical-arena/bots/planner';
import { playedOut } from '../../renderer/games/magical-arena/bots/trial';
import { TROPHIES as ARENA_TROPHIES } from '../../renderer/games/magical-arena/content/trophies';
import { ARENA } from '../../renderer/games/magical-arena/contract';

export interface Veteran {
  /** By their names. */
  documents: Record<string, unknown>;
  winningBlow: FightMove;
}

const sensibly: StandIn = (journey, hero) => chooseJourneyMove(viewAs('normal', hero, journey));

function questAtTheSummit(): QuestDocument {
  const moments: Journey[] = [];
  const seats = byClass(() => ({ player: 'person' as const, name: '' }));
  const end = travelled({ seats, difficulty: 'gentle', seed: 1 }, sensibly, (_move, before) => moments.push(before));
  const current = moments.find(({ stage }) => stage.kind === 'summit') ?? null;
  const journeys = { ...afterJourney(QUEST.initial.journeys, summaryOf(end)), current };
  return { ...QUEST.initial, speed: 'fast', journeys };
}

/** A player with most of the hoard, who has slain the wyrm and is one blow from the top of the tower. */
export function veteran(day: number): Veteran {
  const climb = at(playedOut({ seed: 2, fighter: 'challenger', rank: 0 }, advise).slice(-2), 0);
  const winningBlow = advise(climb);
  if (!isFightMove(winningBlow) || afterMove(climb, winningBlow).stage.kind !== 'won')
    throw new Error('The planner no longer wins on this seed.');
  const trophies = [BOOM_TROPHIES, THIEF_TROPHIES, QUEST_TROPHIES, ARENA_TROPHIES].flatMap(({ all }) =>
    all.slice(0, -2),
  );
  const documents = {
    hoard: { treasures: trophies.map(({ id }) => ({ id, day })) },
    herosQuest: questAtTheSummit(),
    magicalArena: {
      ...ARENA.initial,
      championsBeaten: 6,
      stars: { 0: 3, 1: 3, 2: 2, 3: 3, 4: 1, 5: 2 },
      ascent: { ...ARENA.initial.ascent, climb: { run: climb, slip: null } },
    },
  };
  return { documents, winningBlow };
}
