import { playersDocument } from '../../platform/documents';
import { FRESH_QUEST } from './fresh';

export const storedQuest = playersDocument(FRESH_QUEST);
