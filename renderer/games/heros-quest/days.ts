import { StoredDays } from '../../platform/days';
import { DAILY_ENCOUNTERS } from './contract';

export const dailyEncounters = await StoredDays.load(DAILY_ENCOUNTERS);
