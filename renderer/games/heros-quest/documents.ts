import { Stored } from '../../platform/documents';
import type { QuestDocument } from './rules/stored';

const FIRST_VISIT: QuestDocument = {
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
};

export const storedQuest = new Stored('herosQuest', (found) => found ?? FIRST_VISIT);
