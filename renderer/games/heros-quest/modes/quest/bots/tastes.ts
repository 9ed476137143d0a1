import type { SkillId } from '../content/skills';

/** What a skill adds to the log-odds of winning the last fight, as fitted to journeys of Normal bots. Health is counted apart. */
// biome-ignore format: a table.
const TASTES: Partial<Record<SkillId, number>> = {
  'double-shot': 0.4, 'hunters-mark': 0.5, 'trick-shot': 0.15, 'parting-shot': 0.25, 'deep-quiver': 0.3, 'keen-eye': 0.3,
  'broadheads': 0.2, 'ambusher': 0.2, 'volley': -0.1, 'pinning-shot': -0.1,
  'siphon': 0.1, 'comet': 0.2, 'ember-curse': 0.3, 'white-fire': 0.2, 'deep-well': 0.2, 'last-word': 0.45, 'firestorm': -0.1,
  'execute': 0.55, 'reckless-swing': 0.3, 'sunder': 0.15, 'last-stand': 0.25, 'heavy-axe': 0.15,
};

export const worthOf = (skill: SkillId): number => 0.1 + (TASTES[skill] ?? 0);
