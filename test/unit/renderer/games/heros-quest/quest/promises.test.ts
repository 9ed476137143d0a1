import fc from 'fast-check';
import { Random } from '../../../../../../renderer/core/random';
import { CLASSES } from '../../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { adviceOn } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { chooserOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/choices';
import { moveOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/deeds';
import { fightOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/fight';
import { movesOf, stepFrom, turnOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/moves';
import { entryText } from '../../../../../../renderer/games/heros-quest/modes/quest/text/log';
import {
  changeText,
  costText,
  nameIn,
  signed,
} from '../../../../../../renderer/games/heros-quest/modes/quest/text/names';
import { previewOf, promiseText } from '../../../../../../renderer/games/heros-quest/modes/quest/text/offers';
import { journeyOf, staged } from './staging';

/** Every number on the screen, read from the stored form and not from the events. */
function numbersIn({ party, stage: { fight } }) {
  const numbers = {};
  const put = (who, fields) => {
    for (const [stat, value] of Object.entries(fields)) numbers[`${who} ${stat}`] = value;
  };
  for (const who of CLASSES) {
    const { hero, renown, trust } = party[who];
    const { health, energy, special, healthPotions, energyPotions } = hero;
    put(who, {
      health: health.value,
      energy: energy.value,
      special: special.value,
      healthPotions,
      energyPotions,
      ...trust,
    });
    put(who, { mostHealth: health.most, mostEnergy: energy.most, mostSpecial: special.most, glory: renown.glory });
    put(who, fight?.footings[who].conditions ?? {});
  }
  for (const { id, health, conditions } of fight?.monsters ?? []) put(id, { health: health.value, ...conditions });
  return numbers;
}

function totalsOf(happenings) {
  const totals = {};
  for (const { type, who, stat, toward, by } of happenings)
    if (type === 'changed' || type === 'trusted')
      totals[`${who} ${stat ?? toward}`] = (totals[`${who} ${stat ?? toward}`] ?? 0) + by;
  return totals;
}

function untold(before, after, happenings) {
  const [was, now, totals, text] = [
    numbersIn(before),
    numbersIn(after),
    totalsOf(happenings),
    entryText(after, happenings),
  ];
  const unreported = Object.keys(was).filter((key) => key in now && now[key] - was[key] !== (totals[key] ?? 0));
  const unworded = happenings.filter(({ type, who, stat, by }) =>
    type === 'changed'
      ? !text.includes(changeText(who, stat, by))
      : type === 'trusted' && by !== 0 && !text.includes(`${by > 0 ? 'gains' : 'loses'} ${Math.abs(by)} trust`),
  );
  return [...unreported, ...unworded, ...(/undefined|null|NaN/.exec(text) ?? [])];
}

function unpromised(before, move, happenings) {
  const { hero } = fightOf(before);
  const { promises, detail } = previewOf(before, hero.id, move);
  const changes = happenings.filter(({ type }) => type === 'changed');
  const effects = totalsOf(changes.filter(({ why }) => why !== 'cost'));
  const cost = costText(hero.id, moveOf(hero, move));
  const isKept = ({ who, stat, least, most }) =>
    (effects[`${who} ${stat}`] ?? 0) >= least && (effects[`${who} ${stat}`] ?? 0) <= most;
  return [
    ...Object.keys(effects).filter((key) => !promises.some(({ who, stat }) => key === `${who} ${stat}`)),
    ...promises.filter((promise) => !isKept(promise) || !detail.includes(promiseText(promise))),
    ...changes.filter(
      ({ why, who, stat, by }) =>
        why === 'cost' && !cost.includes(stat === 'health' ? 'health' : changeText(who, stat, by).slice(1)),
    ),
    ...happenings.filter(
      ({ type, who, by }) =>
        type === 'trusted' && by !== 0 && !detail.includes(`${nameIn(before, who)}: ${signed(by)} trust`),
    ),
  ];
}

test('each change to any number is told, and lies within what its button said', () => {
  const stages = new Set();
  const check = (seed) => {
    const random = Random.fromSeed(seed);
    for (let journey = journeyOf(seed); turnOf(journey); ) {
      const isAWhim = random.between(0, chooserOf(journey) ? 1 : 6) === 0;
      const move = isAWhim ? random.pick(movesOf(journey)) : adviceOn(journey, 'normal');
      const { journey: after, happenings } = stepFrom(journey, move);
      const faults = [
        ...untold(journey, after, happenings),
        ...(happenings[0].type === 'did' ? unpromised(journey, move, happenings) : []),
      ];
      if (faults.length > 0) expect({ move, faults }).toEqual({ move, faults: [] });
      stages.add(after.stage.kind);
      journey = after;
    }
  };
  fc.assert(fc.property(fc.nat(), check), { numRuns: 12, endOnFailure: true });
  expect([...stages]).toEqual(
    expect.arrayContaining(['boasts', 'camp', 'encounter', 'finale', 'fork', 'summit', 'tale']),
  );
});

test('an attack on a shield is offered as damage to the shield', () => {
  const { finishRound, seen } = staged(['drowned-knight']);
  finishRound();
  const { brief, detail } = previewOf(seen(), 'ranger', { type: 'attack', target: 'drowned-knight-1' });
  expect([brief, detail]).toEqual(['0–5 damage', 'Drowned Knight: 0 to −5 block. ranger: 0 to +2 energy.']);
});

test('standing guard gives the block to the Barbarian, and says so', () => {
  const { seen } = staged(['wolf'], { lead: 'barbarian' });
  expect(previewOf(seen(), 'barbarian', { type: 'guard', target: 'ranger' }).brief).toBe('You block 4');
});

test('both sides of a dilemma are shown', () => {
  const { first, seen } = staged(['goblin', 'wolf'], { lead: 'mage', health: { ranger: 2 } });
  first.takeDamage(first.health - 1);
  const stakesOf = (type, target) => previewOf(seen(), 'mage', { type, target }).stakes.map(({ text }) => text);
  expect(stakesOf('attack', 'goblin-1')).toEqual(['+2 glory', 'Leaves ranger']);
  expect(stakesOf('guard', 'ranger')).toEqual(['+2 glory', 'Saves ranger']);
});
