import { useEffect, useEffectEvent, useRef } from 'react';
import { useEvents } from '../../../platform/host';
import { dialogIsOpen } from '../../../ui/input/keys';
import { ask, listen } from '../bridge';
import { chartFloors } from '../map/chart';
import { type OpenWorld, titleOf } from '../modes';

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

  const walkTo = useEffectEvent((id: string): void => {
    const room = host.value.now.world.rooms.get(id);
    if (room && !dialogIsOpen())
      host.send({ type: 'click', label: `go to ${room.name}`, meaning: { type: 'walk', room: id } });
  });
  useEffect(() => {
    const stopListening = listen('walkTo', (id) => walkTo(id));
    return () => {
      stopListening();
      void ask('closeMaps');
    };
  }, []);
}
