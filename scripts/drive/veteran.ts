import { at } from '../../renderer/core/lists';
import { TROPHIES as BOOM_TROPHIES } from '../../renderer/games/dragon-boom/common/content/trophies';
import { TROPHIES as QUEST_TROPHIES } from '../../renderer/games/heros-quest/common/content/trophies';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { QUEST, type QuestDocument } from '../../renderer/games/heros-quest/contract';
import { NORMAL } from '../../renderer/games/heros-quest/modes/quest/bots/normal';
import { momentsOf } from '../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { afterJourney, summaryOf } from '../../renderer/games/heros-quest/modes/quest/rules/records';
import { newJourney } from '../../renderer/games/heros-quest/modes/quest/rules/road';
import { TROPHIES as THIEF_TROPHIES } from '../../renderer/games/jewel-thief/content/trophies';
import { TROPHIES as ARENA_TROPHIES } from '../../renderer/games/magical-arena/common/content/trophies';
import { ARENA, type ArenaDocument } from '../../renderer/games/magical-arena/contract';
import { advise } from '../../renderer/games/magical-arena/modes/ascent/bots/planner';
import { playedOut } from '../../renderer/games/magical-arena/modes/ascent/bots/simulation';
import { afterMove, type FightMove, isFightMove } from '../../renderer/games/magical-arena/modes/ascent/rules/run';

/** A player who has reached the summit, and has only the last fight to come. */
export function questAtTheSummit(): QuestDocument {
  const seats = byClass(() => ({ player: 'person' as const, name: '' }));
  const moments = momentsOf(newJourney({ seats, difficulty: 'gentle', seed: 1, isSolo: true }), NORMAL);
  const end = at(moments, moments.length - 1);
  const current = moments.find(({ stage }) => stage.kind === 'summit') ?? null;
  const journeys = { ...afterJourney(QUEST.initial.journeys, summaryOf(end)), current };
  return { ...QUEST.initial, speed: 'fast', journeys };
}

/** A player who is one blow from the top of the tower. */
export function arenaAtTheTop(): { magicalArena: ArenaDocument; winningBlow: FightMove } {
  const climb = at(playedOut({ seed: 2, fighter: 'challenger', rank: 0 }, advise).slice(-2), 0);
  const winningBlow = advise(climb);
  if (!isFightMove(winningBlow) || afterMove(climb, winningBlow).stage.kind !== 'won')
    throw new Error('The planner no longer wins on this seed.');
  const magicalArena = {
    ...ARENA.initial,
    championsBeaten: 6,
    stars: { 0: 3, 1: 3, 2: 2, 3: 3, 4: 1, 5: 2 },
    ascent: { ...ARENA.initial.ascent, climb: { run: climb, slip: null } },
  };
  return { magicalArena, winningBlow };
}

/** The documents, by their names, of a player who has got that far in both and has most of the hoard. */
export function veteran(day: number): Record<string, unknown> {
  const trophies = [BOOM_TROPHIES, THIEF_TROPHIES, QUEST_TROPHIES, ARENA_TROPHIES].flatMap(({ all }) =>
    all.slice(0, -2),
  );
  return {
    hoard: { treasures: trophies.map(({ id }) => ({ id, day })) },
    herosQuest: questAtTheSummit(),
    magicalArena: arenaAtTheTop().magicalArena,
  };
}
