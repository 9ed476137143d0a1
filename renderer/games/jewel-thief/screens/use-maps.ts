import { useEffect, useRef } from 'react';
import { useEvents } from '../../../platform/host';
import { dialogIsOpen } from '../../../ui/input/keys';
import { ask, useNotice } from '../bridge';
import { chartFloors } from '../map/chart';
import { type OpenWorld, titleOf } from '../modes';

function leaveClear(pixels: number): void {
  document.documentElement.style.setProperty('--covered', `${pixels}px`);
}

/** Opens map windows when the game asks, keeps them up to date, and closes them with the screen. */
export function useMaps({ entry, host }: OpenWorld): void {
  const anyIsOpen = useRef(false);

  useEvents(host, async (event) => {
    if (event.type === 'map') await ask('openMap', event.floor);
    else if (event.type !== 'replied' || !anyIsOpen.current) return;
    const { now } = host.value;
    anyIsOpen.current = true;
    anyIsOpen.current = await ask('showChart', {
      world: entry.id,
      title: titleOf(entry, now.world),
      here: { room: now.room.id, floor: now.room.floor },
      floors: chartFloors(now),
    });
  });

  useNotice('walkTo', (id) => {
    const room = host.value.now.world.rooms.get(id);
    if (!room || dialogIsOpen()) return;
    host.send({ type: 'click', label: `go to ${room.name}`, meaning: { type: 'walk', room: id } });
    void ask('takeTheKeyboard');
  });
  useNotice('covered', leaveClear);
  useEffect(
    () => () => {
      leaveClear(0);
      void ask('closeMaps');
    },
    [],
  );
}
