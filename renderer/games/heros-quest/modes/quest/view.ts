import type { HeroClass } from '../../common/content/rule-sets';
import { byClass } from '../../common/rules/hero-fight';
import { heroView } from '../../common/view';
import { MONSTERS } from './content/monsters';
import { SKILLS } from './content/skills';
import { TALES } from './content/tales';
import { landOf } from './rules/journey';
import type { Journey } from './schema';

function stageView(seat: HeroClass, { stage }: Journey): object {
  if (stage.kind === 'camp') return { offers: stage.offers[seat].map((id) => ({ id, text: SKILLS[id].text })) };
  if (stage.kind === 'fork') return { quietWay: stage.quiet, perilousWay: stage.perilous };
  if (stage.kind === 'tale') return { tale: TALES[stage.tale] };
  if (!('skirmish' in stage)) return stage.kind === 'finale' ? { round: stage.round } : {};
  const monsters = stage.skirmish.monsters
    .filter(({ health }) => health.value > 0)
    .map(({ id, kind, health, intent, block, bleeding, mark, loot }) => ({
      id,
      health: health.value,
      maxHealth: health.most,
      intent,
      block,
      bleeding,
      mark,
      glory: MONSTERS[kind].glory + loot,
    }));
  return { round: stage.skirmish.round, monsters, blocks: stage.skirmish.blocks };
}

/** What a player sees, as `drive` prints it. */
export function viewOf(seat: HeroClass, journey: Journey): object {
  const { party, stage, leg } = journey;
  const heroes = byClass((hero) => ({
    ...heroView(hero, party[hero].hero),
    glory: party[hero].renown.glory,
    skills: party[hero].skills,
  }));
  return { seat, stage: stage.kind, land: landOf(journey).name, fightsWon: leg, heroes, ...stageView(seat, journey) };
}
