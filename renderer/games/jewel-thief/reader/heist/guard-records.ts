import type { Guard, Room, World } from '../../world/model';
import { exitsOf } from '../../world/queries';
import { id, messageIn, orBlank, prose } from '../tables/columns';
import type { HeistLine } from './heist-links';
import { conditionIn, effectsIn } from './read-script';
import { GIVES, IF, list, type RecordKind, some, words } from './record-kind';

const ROUTE = some('route', 'R01,R02,R03');

/** A route whose ends are not next to each other is walked there and back. Null if it has a gap. */
function routeThrough(line: HeistLine, rooms: Room[]): string[] | null {
  const leadsTo = (from: Room | undefined, to: Room | undefined): boolean =>
    from === to || (from !== undefined && exitsOf(from).some(([, id]) => id === to?.id));
  const round = leadsTo(rooms.at(-1), rooms[0]) ? rooms : [...rooms, ...rooms.slice(1, -1).reverse()];
  const gap = round.findIndex((room, place) => !leadsTo(room, round[(place + 1) % round.length]));
  if (gap === -1) return round.map((room) => room.id);
  line.refuse(
    `No exit leads from ${round[gap]?.id} to ${round[(gap + 1) % round.length]?.id}. List every room on the guard’s way.`,
  );
  return null;
}

function guardsNamed(line: HeistLine, name: string, { guards }: World): Guard[] {
  return line.characters(name, 'monster').flatMap((monster) => {
    const guard = guards.find((each) => each.id === monster.id);
    if (!guard) line.refuse(`${monster.id} is no guard. Add a guard line for them.`);
    return guard ?? [];
  });
}

/** The kinds of record that say where guards walk, and what they do with a thief. */
export const GUARD_KINDS: Record<string, RecordKind> = {
  guard: {
    required: [id('monster'), ROUTE],
    optional: [list('fooled if'), list('on duty if')],
    apply(line, world) {
      const [[monster], route] = [line.characters('monster', 'monster'), routeThrough(line, line.rooms('route'))];
      if (!monster || !route?.length) return;
      if (!line.claims(`guard:${monster.id}`))
        return line.refuse(`${monster.id} already has a route. Give each guard an ID of their own.`);
      if (line.isPlaced(monster))
        return line.refuse(`${monster.id} has a route, and a location too. Make the location -1 in Character.txt.`);
      const fooledIf = conditionIn(line, 'fooled if');
      world.guards.push({
        id: monster.id,
        route,
        otherRounds: [],
        fooledIf: fooledIf.length > 0 ? fooledIf : null,
        onDutyIf: conditionIn(line, 'on duty if'),
        wonOver: [],
      });
    },
  },
  round: {
    required: [id('guard'), IF, ROUTE],
    late: true,
    apply(line, world) {
      const [[guard], route] = [guardsNamed(line, 'guard', world), routeThrough(line, line.rooms('route'))];
      if (route?.length) guard?.otherRounds.push({ if: conditionIn(line, 'if'), route });
    },
  },
  ally: {
    required: [some('guards', 'C01,C02'), IF, words()],
    late: true,
    apply(line, world) {
      const wonOver = { if: conditionIn(line, 'if'), text: line.field('text') };
      for (const guard of guardsNamed(line, 'guards', world)) guard.wonOver.push(wonOver);
    },
  },
  capture: {
    required: [IF, prose('text')],
    optional: [orBlank(id('room')), { ...GIVES, name: 'taken' }, orBlank(id('kept in')), list('then')],
    apply(line, { captures }) {
      captures.push({
        source: line.source,
        if: conditionIn(line, 'if'),
        text: messageIn(line.field('text')),
        room: line.rooms('room')[0]?.id ?? null,
        taken: line.field('taken').toLowerCase() === 'all' ? 'all' : line.items('taken').map((item) => item.id),
        keptIn: line.rooms('kept in')[0]?.id ?? null,
        effects: effectsIn(line, 'then'),
      });
    },
  },
  outdoors: {
    required: [some('rooms', 'R01,R02')],
    apply(line) {
      for (const room of line.rooms('rooms')) room.isOutdoors = true;
    },
  },
};
