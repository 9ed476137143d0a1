import { playersDocument } from '../../platform/documents';
import { QUEST } from './contract';

export const storedQuest = playersDocument(QUEST);
