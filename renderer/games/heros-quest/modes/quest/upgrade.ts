import { at } from '../../../../core/lists';
import { CLASSES } from '../../common/content/rule-sets';
import { byClass } from '../../common/rules/hero-fight';
import { peopleIn } from '../../common/rules/seats';
import {
  type Conditions,
  type FightSnapshot,
  FRESH_FOOTING,
  type Journey,
  type Journeys,
  type MonsterSnapshot,
  NO_CONDITIONS,
} from './schema';
import type { JourneysV2, JourneyV2, MonsterV2 } from './version-2';

/** In version 2, this much of a lead in glory was 1 more damage in the last fight. One that is under way keeps that. */
const GLORY_PER_DAMAGE = 8;

const footingWith = (conditions: Partial<Conditions>): FightSnapshot['footings']['ranger'] => ({
  ...FRESH_FOOTING,
  conditions: { ...NO_CONDITIONS, ...conditions },
});

function monsterFrom({ block, might, bleeding, mark, loot, intent, ...monster }: MonsterV2): MonsterSnapshot {
  const tends = intent?.act === 'shield' || intent?.act === 'mend';
  return {
    ...monster,
    conditions: { ...NO_CONDITIONS, block, might, bleeding, mark, loot },
    openedBy: null,
    intent: intent && tends ? { ...intent, target: monster.id } : intent,
    harmBy: byClass(() => 0),
    harmThisRound: 0,
    hasRisen: false,
    hasFled: false,
  };
}

function stageFrom({ stage, party, seats, leg }: JourneyV2): Journey['stage'] {
  if ('skirmish' in stage) {
    const { monsters, round, waiting, blocks, claimed } = stage.skirmish;
    const footings = byClass((hero) => footingWith({ block: blocks[hero] }));
    return {
      kind: stage.kind,
      fight: { footings, monsters: monsters.map(monsterFrom), round, waiting, granted: claimed, prize: null },
    };
  }
  if (stage.kind === 'tale') {
    const leaders = peopleIn(seats).length > 0 ? peopleIn(seats) : CLASSES;
    return { ...stage, chooser: at(leaders, (leg + Math.floor(leg / 3)) % leaders.length) };
  }
  if (stage.kind !== 'finale') return stage;
  const least = Math.min(...CLASSES.map((hero) => party[hero].renown.glory));
  const footings = byClass((hero) =>
    footingWith({ might: Math.floor((party[hero].renown.glory - least) / GLORY_PER_DAMAGE) }),
  );
  const waiting = CLASSES.slice(CLASSES.indexOf(stage.turn)).filter((hero) => party[hero].hero.health.value > 0);
  return { kind: 'finale', fight: { footings, monsters: [], round: stage.round, waiting, granted: [], prize: null } };
}

/** It goes on from the same moment, with nothing yet remembered. */
export function journeyFromV2(old: JourneyV2, isSolo = false): Journey {
  const party = byClass((heroClass) => {
    const member = old.party[heroClass];
    const allied = member.hero.allied && old.stage.kind === 'finale';
    return { ...member, hero: { ...member.hero, allied }, trust: byClass(() => 0) };
  });
  return { ...old, isSolo, party, stage: stageFrom(old), sequels: [], memories: [], log: [] };
}

export function journeysFromV2({ current, summaries, ...rest }: JourneysV2): Journeys {
  return {
    ...rest,
    current: current && journeyFromV2(current),
    summaries: summaries.map((summary) => ({ ...summary, slayer: null })),
    isSolo: false,
  };
}
