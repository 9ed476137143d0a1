import { StoredDays } from '../../../../platform/days';
import { DAILY_BOARDS } from '../../contract';

export const dailyBoards = await StoredDays.load(DAILY_BOARDS);
