import type { HeroClass } from '../../common/content/rule-sets';
import { byClass } from '../../common/rules/hero-fight';
import { moveText } from '../../common/rules/moves';
import { heroView } from '../../common/view';
import { TALES } from './content/tales';
import { choicesOf, chooserOf } from './rules/choices';
import { legalDeeds, moveOf } from './rules/deeds';
import { type Fight, fightOf } from './rules/fight';
import { landOf } from './rules/road';
import { othersThan } from './rules/trust';
import type { Journey } from './schema';
import { endingOf } from './text/ending';
import {
  DUEL_RULES,
  GLORY_RULES,
  heroLabels,
  intentText,
  type Label,
  lastingLabels,
  moveExplanation,
  passingLabels,
  TRUST_RULES,
} from './text/explanations';
import { cardFor, linesAt, OPENING, type Story, storyAt } from './text/halts';
import { entryText, latestEntries } from './text/log';
import { actionName, costText } from './text/names';
import { previewOf } from './text/offers';
import { spoken } from './text/voices';

const noted = (labels: Label[]): string[] => labels.map(({ word, rule }) => `${word}: ${rule}`);

function fightView(fight: Fight): object {
  const { round, waiting, party, cold } = fight;
  if (fight.isLast) return { round, waiting, cold };
  const monsters = fight.monsters.map((monster) => {
    const { id, health, maxHealth, intent, conditions, glory } = monster;
    const { block, bleeding, mark } = conditions;
    const told = {
      intends: intentText(fight, monster),
      notes: noted([...lastingLabels(fight, monster), ...passingLabels(fight, monster)]),
    };
    return { id, health, maxHealth, intent, block, bleeding, mark, glory, ...told };
  });
  return { round, waiting, monsters, blocks: byClass((hero) => party[hero].conditions.block) };
}

function haltView(seat: HeroClass, journey: Journey): object {
  const { stage } = journey;
  if (stage.kind === 'camp')
    return {
      offers: stage.offers[seat].map((id) => ({ id, text: cardFor(journey, { type: 'learn', target: id }).text })),
    };
  if (stage.kind === 'fork') return { quietWay: stage.quiet, perilousWay: stage.perilous };
  if (stage.kind !== 'tale') return {};
  const { title, text, choices } = TALES[stage.tale];
  return {
    tale: { title, text, choices: choices.map(({ title, own, others, trust }) => ({ title, own, others, trust })) },
  };
}

/** What each legal move's button says. */
function buttonsOf(journey: Journey, fight: Fight | null): object {
  if (!fight?.turn || chooserOf(journey)) {
    const cards = choicesOf(journey).map((choice) => {
      const { title, badge, text } = cardFor(journey, choice);
      return [moveText(choice), `${title}${badge ? ` (${badge})` : ''}: ${text}`];
    });
    return { previews: Object.fromEntries(cards) };
  }
  const { hero, isLast } = fight;
  const known = hero.kit.moves.map((move) => [
    move.action,
    `${actionName(hero.id, move.action)} (${costText(hero.id, move)}). ${moveExplanation(hero, move, isLast)}`.trim(),
  ]);
  const deeds = legalDeeds(fight, hero);
  return {
    knownMoves: Object.fromEntries(known),
    previews: Object.fromEntries(
      deeds.map((deed) => [
        moveText(deed),
        `${costText(hero.id, moveOf(hero, deed))}. ${previewOf(journey, hero.id, deed).detail}`,
      ]),
    ),
  };
}

function storyOf(journey: Journey, isOver: boolean): Story | undefined {
  const chooser = chooserOf(journey);
  if (isOver || chooser) return chooser ? storyAt(journey, chooser) : endingOf(journey);
  const isOpening = journey.leg === 0 && 'fight' in journey.stage && journey.stage.fight.round === 1;
  return isOpening
    ? { ...OPENING, paragraphs: [...OPENING.paragraphs, GLORY_RULES, TRUST_RULES, DUEL_RULES] }
    : undefined;
}

/** What a player sees, as `drive` prints it. */
export function viewOf(seat: HeroClass, journey: Journey, turn: string | null): object {
  const { party, stage, leg } = journey;
  const fight = fightOf(journey);
  const heroes = byClass((hero) => ({
    ...heroView(hero, party[hero].hero),
    glory: party[hero].renown.glory,
    skills: party[hero].skills,
    trust: Object.fromEntries(othersThan(hero).map((other) => [other, party[hero].trust[other]])),
    ...(fight && { threat: fight.threatTo(fight.party[hero]), notes: noted(heroLabels(fight, fight.party[hero])) }),
  }));
  return {
    seat,
    stage: stage.kind,
    land: landOf(journey).name,
    fightsWon: leg,
    log: latestEntries(journey).map(({ happenings }) => entryText(journey, happenings)),
    said: linesAt(journey).map((line) => spoken(journey, line)),
    story: storyOf(journey, turn === null),
    heroes,
    ...(fight ? fightView(fight) : haltView(seat, journey)),
    ...buttonsOf(journey, fight),
  };
}
