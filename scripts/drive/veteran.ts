import { at } from '../../renderer/core/lists';

import { TROPHIES as BOOM_TROPHIES } from '../../renderer/games/dragon-boom/common/content/trophies';
import { TROPHIES as QUEST_TROPHIES } from '../../renderer/games/heros-quest/common/content/trophies';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { QUEST } from '../../renderer/games/heros-quest/contract';
import { NORMAL } from '../../renderer/games/heros-quest/modes/quest/bots/normal';
import { momentsOf } from '../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { afterJourney, summaryOf } from '../../renderer/games/heros-quest/modes/quest/rules/records';
import { newJourney } from '../../renderer/games/heros-quest/modes/quest/rules/road';
import type { QuestDocument } from '../../renderer/games/heros-quest/schema';
import { TROPHIES as THIEF_TROPHIES } from '../../renderer/games/jewel-thief/content/trophies';
import { JOB_TROPHIES } from '../../renderer/games/jewel-thief/night-work/content/trophies';
import { CHAMPION_IDS } from '../../renderer/games/magical-arena/common/content/champions';
import { TROPHIES as ARENA_TROPHIES } from '../../renderer/games/magical-arena/common/content/trophies';
import { ARENA } from '../../renderer/games/magical-arena/contract';
import type { RelicId } from '../../renderer/games/magical-arena/modes/ascent/content/relics';
import { FLOORS } from '../../renderer/games/magical-arena/modes/ascent/content/tower';
import { foeBuildOf } from '../../renderer/games/magical-arena/modes/ascent/rules/climber';
import { type FightMove, isFightMove, movesOf } from '../../renderer/games/magical-arena/modes/ascent/rules/moves';
import { afterMove, newRun } from '../../renderer/games/magical-arena/modes/ascent/rules/run';
import type { Run, Way } from '../../renderer/games/magical-arena/modes/ascent/schema';
import type { ArenaDocument } from '../../renderer/games/magical-arena/schema';

// biome-ignore format: a list.
const CLIMBERS_RELICS: RelicId[] = ['twin-fangs', 'adder', 'looking-glass', 'little-anvil', 'third-die', 'sling', 'evil-eye', 'turncoat-coin', 'war-drum'];

/** A player who has reached the summit, and has only the last fight to come. */
export function questAtTheSummit(): QuestDocument {
  const seats = byClass(() => ({ player: 'person' as const, name: '' }));
  const moments = momentsOf(newJourney({ seats, difficulty: 'gentle', seed: 1, isSolo: true }), NORMAL);
  const end = at(moments, moments.length - 1);
  const current = moments.find(({ stage }) => stage.kind === 'summit') ?? null;
  const journeys = { ...afterJourney(QUEST.initial.journeys, summaryOf(end)), current };
  return { ...QUEST.initial, speed: 'fast', journeys };
}

/** A well-stocked climber who has just taken this way up to a floor, counted from 0. */
export function climbBy(way: Way, floor: number): Run {
  const run: Run = {
    ...newRun({ seed: 2, fighter: 'challenger', rank: 0, locked: [] }),
    floor,
    wounds: 20,
    gold: 40,
    gains: { health: 25, strength: 3, attack: 6 },
    relics: CLIMBERS_RELICS.slice(0, floor),
    beaten: CHAMPION_IDS.slice(0, floor),
    rounds: 7 * floor,
    stage: { kind: 'ways', ways: [way] },
  };
  return afterMove(run, { type: 'go', way });
}

export const arenaWith = (run: Run): ArenaDocument => ({
  ...ARENA.initial,
  championsBeaten: 6,
  stars: { 0: 3, 1: 3, 2: 2, 3: 3, 4: 1, 5: 2 },
  ascent: { ...ARENA.initial.ascent, climb: { run, slip: null } },
});

/** A player who is one blow from the top of the tower. */
export function arenaAtTheTop(): { magicalArena: ArenaDocument; winningBlow: FightMove } {
  const run = climbBy({ stop: 'rest', champion: 'dice-queen' }, FLOORS.length - 1);
  if (run.stage.kind === 'fight')
    run.stage.fight.sides.b = { wounds: foeBuildOf(run, run.stage.foe).health - 1, strength: 0, attack: 0 };
  const winningBlow = movesOf(run)
    .filter(isFightMove)
    .find((move) => afterMove(run, move).stage.kind === 'won');
  if (!winningBlow) throw new Error('No blow wins from this hand.');
  return { magicalArena: arenaWith(run), winningBlow };
}

/** The documents, by their names, of a player who has got that far in both and has most of the hoard. */
export function veteran(day: number): Record<string, unknown> {
  const trophies = [BOOM_TROPHIES, THIEF_TROPHIES, JOB_TROPHIES, QUEST_TROPHIES, ARENA_TROPHIES].flatMap(({ all }) =>
    all.slice(0, -2),
  );
  return {
    hoard: { treasures: trophies.map(({ id }) => ({ id, day })) },
    herosQuest: questAtTheSummit(),
    magicalArena: arenaAtTheTop().magicalArena,
  };
}
