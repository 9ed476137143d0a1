import type { Player } from '../../common/rules/player';
import { TOWER_CHAMPIONS } from './content/champion-rules';
import type { RelicId } from './content/relics';
import { RELICS } from './content/relics';
import { buildOf, foeBuildOf, healthOf } from './rules/matchup';
import { fightOf, foeOn, moveText } from './rules/run';
import type { TowerFight } from './rules/tower-fight';
import { TOOLS } from './rules/traits';
import type { Foe, Run } from './schema';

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

function fightView(run: Run, foe: Foe, fight: TowerFight): object {
  const { round, table, poison, lastStrike } = fight.clash;
  const previews = fight.placings.map((placing) => {
    const { dealt, taken, healed, foeHealed } = fight.foresee(placing);
    return [moveText(placing), { dealt, taken, healed, foeHealed }];
  });
  return {
    you: playerView(fight.you),
    champion: {
      ...foeView(run, foe),
      ...playerView(fight.foe),
      attackDie: table.attackDie,
      defenceDie: table.defenceDie,
      poison,
    },
    round,
    dice: table.hand,
    lastStrike,
    tools: Object.fromEntries(TOOLS.map((tool) => [tool, fight.usesLeft(tool)])),
    previews: Object.fromEntries(previews),
  };
}

/** What a player sees, as `drive` prints it. */
export function viewOf(run: Run): object {
  const { stage } = run;
  const fight = fightOf(run);
  return {
    floor: run.floor + 1,
    stage: stage.kind,
    you: { ...buildOf(run), health: healthOf(run), maxHealth: buildOf(run).health },
    relics: run.relics.map(relicView),
    ...(stage.kind === 'fight' && fight && fightView(run, stage.foe, fight)),
    ...(stage.kind === 'forge' && { champion: foeView(run, stage.foe) }),
    ...(stage.kind === 'spoils' && { offers: stage.offers.map(relicView) }),
    ...(stage.kind === 'ways' && {
      ways: stage.ways.map((way) => ({ stop: way.stop, champion: foeView(run, foeOn(way)) })),
    }),
  };
}
