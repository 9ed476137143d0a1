import { useEffect, useEffectEvent } from 'react';
import { bridgeFor } from '../../platform/bridge';
import type { ThiefNotices, ThiefRequests } from './requests';

export const { ask, listen } = bridgeFor<ThiefRequests, ThiefNotices>();

export function useNotice<Name extends keyof ThiefNotices>(
  name: Name,
  onNotice: (notice: ThiefNotices[Name]) => void,
): void {
  const handle = useEffectEvent(onNotice);
  useEffect(() => listen(name, (notice) => handle(notice)), [name]);
}
