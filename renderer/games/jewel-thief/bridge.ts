import { bridgeFor } from '../../platform/bridge';
import type { ThiefNotices, ThiefRequests } from './requests';

export const { ask, listen } = bridgeFor<ThiefRequests, ThiefNotices>();
