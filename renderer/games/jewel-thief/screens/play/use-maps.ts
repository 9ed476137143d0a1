import { useLayoutEffect, useRef, useState } from 'react';
import { useEvents } from '../../../../platform/host';
import { dialogIsOpen } from '../../../../ui/input/keys';
import { ask, useNotice } from '../../bridge';
import { ChartFeed } from '../../map/chart-feed';
import type { HeistHost } from './click';
import { intentOf, playOf } from './orders';

function leaveClear(pixels: number): void {
  document.documentElement.style.setProperty('--covered', `${pixels}px`);
}

/**
 * Opens map windows when the game asks, keeps them up to date, and closes them with the screen. While any is open, it
 * returns the way to close them.
 */
export function useMaps(host: HeistHost, { id, title }: { id: string; title: string }): (() => void) | null {
  const [areOpen, setAreOpen] = useState(false);
  const anyIsOpen = useRef(false);
  const isOnScreen = useRef(false);
  const feed = useRef(new ChartFeed());

  const sendChanges = async (): Promise<void> => {
    if (!isOnScreen.current) return;
    const { now } = host.value;
    const changes = feed.current.next(now);
    const play = changes.isPartial ? null : playOf(host.value);
    const update = { ...changes, play, world: id, title };
    anyIsOpen.current = true;
    anyIsOpen.current = await ask('showChart', update);
    if (update.isPartial) await sendChanges();
  };

  useEvents(host, async (event) => {
    // The ending is told in the game's own window.
    if (event.type === 'won' && anyIsOpen.current) void ask('takeTheKeyboard');
    if (event.type === 'map') await ask('openMap', event.floor);
    else if (event.type !== 'replied' || !anyIsOpen.current) return;
    // The reply is drawn in a task of its own, and does not wait for the map.
    setTimeout(() => void sendChanges());
  });

  useNotice('ordered', (order) => {
    const intent = dialogIsOpen() ? null : intentOf(host.value, order);
    if (intent) host.send(intent);
  });
  useNotice('covered', leaveClear);
  useNotice('mapsOpen', setAreOpen);
  useLayoutEffect(() => {
    isOnScreen.current = true;
    // With `:has` on the root instead, a change anywhere could have the whole page styled again.
    document.documentElement.classList.add('beside-maps');
    return () => {
      isOnScreen.current = false;
      document.documentElement.classList.remove('beside-maps');
      leaveClear(0);
      void ask('closeMaps');
    };
  }, []);

  const close = (): void => {
    // The chart goes with the windows, so the next map must be sent all of it.
    feed.current = new ChartFeed();
    void ask('closeMaps');
  };
  return areOpen ? close : null;
}
