import type { Capture, Guard } from '../../world/model';
import { get } from '../../world/queries';
import { added } from '../../world/stock';
import { holds } from '../conditions';
import { part, takeEffect } from '../consequences';
import type { Seizure } from '../events';
import type { Turn } from '../turn';
import { callOff, hunters } from './chase';

function confiscate(turn: Turn, { taken, keptIn }: Capture): void {
  const stock = turn.state.pack.filter(({ item }) => taken === 'all' || taken.includes(item));
  const store = keptIn === null ? turn.room : get(turn.world.rooms, keptIn);
  for (const { item, count } of stock) {
    part(turn, item, count);
    turn.setItems(added(turn.itemsIn(store), item, count), store.id);
  }
  if (stock.length > 0) turn.tell({ type: 'confiscated', stock });
}

/** A guard takes the thief. The author's first capture that fits says what follows, and with none the job is over. */
export function seize(turn: Turn, { id }: Guard, how: Seizure): void {
  const capture = turn.world.captures.find((each) => holds(turn, each.if));
  turn.tell({ type: 'seized', character: id, how });
  turn.interrupted = true;
  turn.mark(`caught:${turn.timesCaught + 1}`);
  turn.change({ puzzle: null, hiding: null });
  for (const guard of hunters(turn)) callOff(turn, guard);

  if (capture?.text) turn.tell({ type: 'scene', text: capture.text });
  else if (!capture?.room) turn.tell({ type: 'was-killed', character: id });
  if (!capture?.room) return turn.change({ outcome: 'dead' });
  confiscate(turn, capture);
  turn.carriedTo = capture.room;
  takeEffect(turn, capture.effects);
}
