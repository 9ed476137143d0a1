import { buildOf, foeBuildOf, healthOf } from '../../../renderer/games/magical-arena/ascent/matchup';
import { battleOf, foeOn, isOver, movesOf, moveText, newRun } from '../../../renderer/games/magical-arena/ascent/run';
import type { Foe, Run, Start } from '../../../renderer/games/magical-arena/ascent/stored';
import type { TowerBattle } from '../../../renderer/games/magical-arena/ascent/tower-battle';
import { TOOLS } from '../../../renderer/games/magical-arena/ascent/traits';
import { advise } from '../../../renderer/games/magical-arena/bots/planner';
import { TOWER_CHAMPIONS } from '../../../renderer/games/magical-arena/content/champion-rules';
import { FIGHTER_IDS } from '../../../renderer/games/magical-arena/content/fighters';
import { RELICS, type RelicId } from '../../../renderer/games/magical-arena/content/relics';
import { RANKS } from '../../../renderer/games/magical-arena/content/tower';
import type { Player } from '../../../renderer/games/magical-arena/rules/player';
import { ClimbSession } from '../../../renderer/games/magical-arena/session/climb';
import { oneOf, readArguments, wholeNumber } from '../command';
import type { DrivenGame, Driver } from './driver';

export const START_OPTIONS = {
  fighter: { type: 'string', default: 'challenger' },
  rank: { type: 'string', default: '1' },
} as const;

export function startFrom({ fighter, rank }: { fighter: string; rank: string }): Omit<Start, 'seed'> {
  return {
    fighter: oneOf('The fighter', fighter, FIGHTER_IDS),
    rank: wholeNumber('The rank', rank, 1, RANKS.length) - 1,
  };
}

const relicView = (id: RelicId): object => ({ id, text: RELICS[id].text });
const playerView = ({ health, mostHealth, strength, attack }: Player): object => ({
  health,
  maxHealth: mostHealth,
  strength,
  attack,
});

function foeView(run: Run, foe: Foe): object {
  const rule = TOWER_CHAMPIONS[foe.champion].rule.text;
  return { id: foe.champion, crowned: foe.isCrowned, rule, ...foeBuildOf(run, foe) };
}

function fightView(run: Run, foe: Foe, battle: TowerBattle): object {
  const { round, table, poison, lastStrike } = battle.clash;
  const previews = battle.placings.map((placing) => {
    const { dealt, taken, healed, foeHealed } = battle.foresee(placing);
    return [moveText(placing), { dealt, taken, healed, foeHealed }];
  });
  return {
    you: playerView(battle.you),
    champion: {
      ...foeView(run, foe),
      ...playerView(battle.foe),
      attackDie: table.attackDie,
      defenceDie: table.defenceDie,
      poison,
    },
    round,
    dice: table.hand,
    lastStrike,
    tools: Object.fromEntries(TOOLS.map((tool) => [tool, battle.usesLeft(tool)])),
    previews: Object.fromEntries(previews),
  };
}

function viewOf(run: Run): object {
  const { stage } = run;
  const battle = battleOf(run);
  return {
    floor: run.floor + 1,
    stage: stage.kind,
    you: { ...buildOf(run), health: healthOf(run), maxHealth: buildOf(run).health },
    relics: run.relics.map(relicView),
    ...(stage.kind === 'fight' && battle && fightView(run, stage.foe, battle)),
    ...(stage.kind === 'forge' && { champion: foeView(run, stage.foe) }),
    ...(stage.kind === 'spoils' && { offers: stage.offers.map(relicView) }),
    ...(stage.kind === 'ways' && {
      ways: stage.ways.map((way) => ({ stop: way.stop, champion: foeView(run, foeOn(way)) })),
    }),
  };
}

function begin(start: Start, advises: boolean): DrivenGame {
  const session = new ClimbSession({ run: newRun(start), slip: null });
  const run = (): Run => session.state.run;
  return {
    get moves() {
      return movesOf(run()).map(moveText);
    },
    get outcome() {
      const { kind } = run().stage;
      return kind === 'won' || kind === 'lost' ? kind : 'playing';
    },
    get view() {
      return viewOf(run());
    },
    get advice() {
      return advises && !isOver(run()) ? moveText(advise(run())) : undefined;
    },
    play(text) {
      const move = movesOf(run()).find((each) => moveText(each) === text);
      if (move) session.send(move);
    },
  };
}

export const ascent: Driver = {
  usage: `drive ascent [--fighter <${FIGHTER_IDS.join('|')}>] [--rank <1-${RANKS.length}>] [--advice]`,
  configure(args) {
    const { values } = readArguments(ascent, args, 0, {
      ...START_OPTIONS,
      advice: { type: 'boolean', default: false },
    });
    const start = startFrom(values);
    return (seed) => begin({ ...start, seed }, values.advice);
  },
};
