import type { FreshDocument } from '../../core/contract';
import type { Journeys } from './modes/quest/schema';
import type { QuestDocument } from './schema';

export const NO_JOURNEYS: Journeys = {
  current: null,
  summaries: [],
  played: 0,
  won: 0,
  difficulty: 'fair',
  isSolo: false,
};

export const FRESH_QUEST: FreshDocument<QuestDocument> = {
  name: 'herosQuest',
  initial: {
    form: {
      rules: 'balanced',
      seed: '',
      seats: {
        ranger: { player: 'person', name: '' },
        mage: { player: 'normal', name: '' },
        barbarian: { player: 'normal', name: '' },
      },
    },
    speed: 'normal',
    match: null,
    results: [],
    lastFinished: null,
    journeys: NO_JOURNEYS,
    unfiledDays: null,
  },
};
