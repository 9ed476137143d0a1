import { useEffect, useRef } from 'react';
import { useEvents } from '../../../../platform/host';
import { dialogIsOpen } from '../../../../ui/input/keys';
import { ask, useNotice } from '../../bridge';
import { type OpenWorld, titleOf } from '../../hosting';
import { ChartFeed } from '../../map/chart-feed';

function leaveClear(pixels: number): void {
  document.documentElement.style.setProperty('--covered', `${pixels}px`);
}

/** Opens map windows when the game asks, keeps them up to date, and closes them with the screen. */
export function useMaps({ entry, host }: OpenWorld): void {
  const anyIsOpen = useRef(false);
  const isOnScreen = useRef(false);
  const feed = useRef(new ChartFeed());

  const sendChanges = async (): Promise<void> => {
    if (!isOnScreen.current) return;
    const { now } = host.value;
    const update = { ...feed.current.next(now), world: entry.id, title: titleOf(entry, now.world) };
    anyIsOpen.current = true;
    anyIsOpen.current = await ask('showChart', update);
    if (update.isPartial) await sendChanges();
  };

  useEvents(host, async (event) => {
    if (event.type === 'map') await ask('openMap', event.floor);
    else if (event.type !== 'replied' || !anyIsOpen.current) return;
    // The reply is drawn in a task of its own, and does not wait for the map.
    setTimeout(() => void sendChanges());
  });

  useNotice('walkTo', (id) => {
    const room = host.value.now.world.rooms.get(id);
    if (!room || dialogIsOpen()) return;
    host.send({ type: 'click', label: `go to ${room.name}`, meaning: { type: 'walk', room: id } });
    void ask('takeTheKeyboard');
  });
  useNotice('covered', leaveClear);
  useEffect(() => {
    isOnScreen.current = true;
    return () => {
      isOnScreen.current = false;
      leaveClear(0);
      void ask('closeMaps');
    };
  }, []);
}
