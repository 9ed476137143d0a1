import { StoredDays } from '../../platform/days';
import { DAILY_CLIMBS } from './contract';

export const dailyClimbs = await StoredDays.load(DAILY_CLIMBS);
