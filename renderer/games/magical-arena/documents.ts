import { playersDocument } from '../../platform/documents';
import { ARENA } from './contract';

export const storedArena = playersDocument(ARENA);
