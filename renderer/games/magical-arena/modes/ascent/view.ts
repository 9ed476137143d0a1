import { FACES } from '../../common/rules/dice';
import type { Player } from '../../common/rules/player';
import { FOES } from './content/champions';
import { EVENTS } from './content/events';
import { FIGHTERS } from './content/fighters';
import { RELICS, type RelicId } from './content/relics';
import { CLEAN_FINISH, FORGINGS, PRIDE } from './content/tower';
import { TWISTS, type TwistId } from './content/twists';
import { priceOf } from './rules/bargains';
import { buildOf, facesShowing, foeBuildOf, healthOf, isProud, temperOf } from './rules/climber';
import { previewOf } from './rules/layout';
import { fightOf, moveText } from './rules/moves';
import { foeOn } from './rules/run';
import type { TowerFight } from './rules/tower-fight';
import { TOOLS } from './rules/traits';
import type { Foe, Run } from './schema';
import { asidesOf } from './text/fight';
import { cutText, forgingText, termsText, wareText, wayTitle } from './text/stops';

const relicView = (id: RelicId): object => ({ id, text: RELICS[id].text });
const twistView = (id: TwistId): object => ({ id, text: TWISTS[id].text });

const playerView = ({ health, mostHealth, strength, attack }: Player): object => ({
  health,
  maxHealth: mostHealth,
  strength,
  attack,
});

function foeView(run: Run, foe: Foe): object {
  const { rule, twists } = FOES[foe.champion];
  return {
    id: foe.champion,
    crowned: foe.isCrowned,
    rule: rule.text,
    pride: isProud(run) ? PRIDE.text : null,
    twists: twists.map(twistView),
    ...foeBuildOf(run, foe),
  };
}

function fightView(run: Run, foe: Foe, fight: TowerFight): object {
  const { round, table, poison, lastStrike, edge, brace } = fight.snapshot;
  const { attackDie, defenceDie } = table.exchanges[0] ?? {};
  const previews = fight.placings.map((placing) => {
    const preview = previewOf(fight, placing, run.gold);
    const { dealt, taken, healed, foeHealed } = preview.exchange;
    return [moveText(placing), { dealt, taken, healed, foeHealed, asides: asidesOf(preview) }];
  });
  return {
    you: playerView(fight.you),
    champion: { ...foeView(run, foe), ...playerView(fight.foe), attackDie, defenceDie, poison },
    round,
    cleanFinish: CLEAN_FINISH,
    furyRound: fight.matchup.furyRound,
    dice: table.hand.map(({ face }) => face),
    exchanges: table.exchanges.map(({ twist, ...dice }) => ({ ...dice, twist: twist && twistView(twist) })),
    lastStrike,
    carried: { strike: edge, guard: brace },
    tools: Object.fromEntries(TOOLS.map((tool) => [tool, fight.usesLeft(tool)])),
    previews: Object.fromEntries(previews),
  };
}

function stageView(run: Run): object | null {
  const { stage } = run;
  if (stage.kind === 'ways')
    return {
      ways: stage.ways.map((way) => ({ stop: way.stop, text: wayTitle(run, way), champion: foeView(run, foeOn(way)) })),
    };
  const champion = foeView(run, stage.foe);
  switch (stage.kind) {
    case 'fight': {
      const fight = fightOf(run);
      return fight && fightView(run, stage.foe, fight);
    }
    case 'spoils':
      return { offers: stage.offers.map(relicView) };
    case 'forge':
      return { champion, forgings: FORGINGS, healthBrings: forgingText(run, 'health') };
    case 'recut':
      return { champion, cuts: stage.cuts.map(cutText) };
    case 'shop': {
      const wares = stage.wares.map((ware) => ({ ...wareText(run, ware), price: priceOf(ware) }));
      return { champion, wares };
    }
    case 'event': {
      const { title, text, choices } = EVENTS[stage.event];
      const offered = choices.map(([label], choice) => `${label}: ${termsText(run, stage, choice)}`);
      return { champion, event: { title, text, choices: offered } };
    }
    default:
      return null;
  }
}

/** What a player sees, as `drive` prints it. */
export function viewOf(run: Run): object {
  return {
    floor: run.floor + 1,
    stage: run.stage.kind,
    you: { ...buildOf(run), health: run.stage.kind === 'lost' ? 0 : healthOf(run), maxHealth: buildOf(run).health },
    knack: FIGHTERS[run.fighter].knack.text,
    temper: temperOf(run),
    relics: run.relics.map(relicView),
    gold: run.gold,
    faces: Object.fromEntries(FACES.map((face) => [face, facesShowing(run, face)])),
    boss: run.boss,
    ...stageView(run),
  };
}
