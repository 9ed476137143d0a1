import { at, bestOf } from '../../../../../core/lists';
import { DIFFICULTIES } from '../content/lands';
import { type Aim, MONSTERS } from '../content/monsters';
import type { HappeningOf } from '../happenings';
import type { Intent } from '../schema';
import type { Adventurer } from './adventurer';
import { type Field, MOST_MONSTERS } from './field';
import { flee, mourn } from './hits';
import { isHarmful, type Monster } from './monster';

/** Monsters roll no dice, so their moves never stand in the way of taking one back. */
function aimOf({ heroes, pack, round, setting }: Field, monster: Monster, aim: Aim): Adventurer {
  if (aim === 'each') return at(heroes, (setting.leg + round + pack.indexOf(monster)) % heroes.length);
  if (aim === 'proudest') return bestOf(heroes, ({ renown }) => renown.glory);
  return bestOf(heroes, ({ health }) => (aim === 'weakest' ? -health : health));
}

/** Has a monster show its next move. */
export function plan(field: Field, monster: Monster): void {
  const [act, base, aim] = monster.nextBeat();
  const { harm } = DIFFICULTIES[field.setting.difficulty];
  const power = isHarmful(act) ? Math.round(base * harm) + monster.conditions.might : base;
  const tends = act === 'shield' || act === 'mend';
  const target = aim ? aimOf(field, monster, aim) : tends ? bestOf(field.monsters, ({ wounds }) => wounds) : null;
  monster.intent = { act, power, target: target?.id ?? null };
  monster.harmThisRound = 0;
  field.afflict(monster, 'dodge', (monster.traits.dodges ?? 0) - monster.conditions.dodge);
}

function harass(field: Field, mover: Monster, { act, power }: Intent, hero: Adventurer): void {
  if (act === 'steal') return field.afflict(mover, 'loot', -field.honour(hero, -power, null));
  if (act === 'drain') return field.gainEnergy(hero, -power);
  if (!isHarmful(act)) return field.afflict(hero, act === 'poison' ? 'bleeding' : 'weakness', power);
  const lost = field.wound(mover, hero, power);
  if (act === 'feed') field.mend(mover, lost);
  if (!hero.isAlive) mourn(field, hero, mover);
}

function carryOut(field: Field, mover: Monster, intent: Intent): void {
  const { act, power, target } = intent;
  const { minion } = MONSTERS[mover.kind];
  const tended = field.monsters.find(({ id }) => id === target) ?? mover;
  switch (act) {
    case 'wind-up':
      return;
    case 'flee':
      return flee(field, mover);
    case 'shield':
      return field.afflict(tended, 'block', power);
    case 'mend':
      return field.mend(tended, power);
    case 'rally':
      for (const monster of field.monsters) field.afflict(monster, 'might', power);
      return;
    case 'summon':
      return minion && field.note({ type: 'summoned', who: field.summon(minion).id });
    default:
      for (const hero of field.heroes) if ((target ?? hero.id) === hero.id) harass(field, mover, intent, hero);
      if (act !== 'explode') return;
      field.sap(mover, mover.health, null);
      return mourn(field, mover, null);
  }
}

/** Why a move would come to nothing, or null. */
function futilityOf(field: Field, { act, power, target }: Intent): HappeningOf<'idled'>['why'] | null {
  if (act === 'summon') return field.monsters.length >= MOST_MONSTERS ? 'no-room' : null;
  if (act === 'wind-up' || act === 'flee' || act === 'explode') return null;
  if (power === 0) return 'stopped';
  if (!target) return null;
  const hero = field.heroes.find(({ id }) => id === target);
  const tended = field.monsters.find(({ id }) => id === target);
  if (!hero && !tended) return 'no-target';
  const there = act === 'steal' ? hero?.renown.glory : act === 'drain' ? hero?.energy : tended?.wounds;
  return there === 0 && act !== 'shield' ? 'no-use' : null;
}

export function makeMove(field: Field, monster: Monster): void {
  const { intent, id: who } = monster;
  monster.intent = null;
  const why = intent && futilityOf(field, intent);
  if (!intent || why) return field.note({ type: 'idled', who, why: why ?? 'stopped' });
  field.note({ type: 'moved', who, act: intent.act, target: intent.target });
  carryOut(field, monster, intent);
}
