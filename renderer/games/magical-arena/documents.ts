import { playersDocument } from '../../platform/documents';
import { FRESH_ARENA } from './fresh';

export const storedArena = playersDocument(FRESH_ARENA);
