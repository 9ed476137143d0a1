import { Stored } from '../../platform/documents';
import type { ArenaDocument } from './rules/stored';

const FIRST_VISIT: ArenaDocument = {
  form: {
    a: { name: '', health: '50', strength: '5', attack: '10' },
    b: { name: '', health: '100', strength: '10', attack: '5' },
    seed: '',
  },
  speed: 'normal',
  unfinished: null,
  championsBeaten: 0,
  duelsFought: 0,
};

export const storedArena = new Stored('magicalArena', (found) => found ?? FIRST_VISIT);
