import type { Barrier } from '../content/grades';
import type { LeverText } from '../content/place';
import { BRIEFS, LEVER_IS_FIXED, WEDGED } from '../text/brief';
import { FLAGS, IDS } from './ids';
import { blackedOut, type Way } from './scheme';
import type { Sheet } from './sheet';

/** Turns to spare, on top of the bare walk from a timed door's lever and through it. */
const GRACE = 5;

interface Lock {
  keys: string[];
  shut: string;
  opened: string;
}

/** It is an item, and not scenery, so that the plan shows it. */
function addLever(sheet: Sheet, { barrier, remedy }: Way, { name, sight, pulled }: LeverText, flag: string): void {
  const id = IDS.lever(barrier);
  sheet.show(remedy, sight);
  sheet.addItem(id, [name, sight], remedy);
  sheet.add('fixed', id, LEVER_IS_FIXED);
  sheet.add('on', 'pull,use,push,turn', id, [`in ${sheet.id(remedy)}`, `not ${flag}`], pulled, `set ${flag}`);
}

const turnsOpen = ({ steps }: Way): number => steps + 1 + GRACE;

/** Each writes the records of one kind of barrier, and gives the lock that its door needs. */
const WRITERS: Record<Barrier, (sheet: Sheet, way: Way) => Lock | null> = {
  key(sheet, { remedy }) {
    sheet.addItem(IDS.key, sheet.cast.key.item, remedy);
    return { ...sheet.cast.key, keys: [IDS.key] };
  },
  sentry: () => null,
  darkness(sheet, way) {
    const { place } = sheet.scheme;
    addLever(sheet, way, place.darkness.lever, FLAGS.darkness);
    sheet.add('dark', blackedOut(sheet.scheme, way).map(sheet.id), FLAGS.darkness);
    return { ...place.darkness, keys: [FLAGS.darkness] };
  },
  disguise(sheet, { door, remedy }) {
    const { disguise } = sheet.scheme.place;
    sheet.addItem(IDS.disguise, disguise.item, remedy);
    sheet.add('wear', IDS.disguise);
    sheet.add('event', [`in ${sheet.id(door.from)}`, `wearing ${IDS.disguise}`], '', `set ${FLAGS.disguise}`);
    return { ...disguise, keys: [FLAGS.disguise] };
  },
  timed(sheet, way) {
    const { place, vault } = sheet.scheme;
    addLever(sheet, way, place.timed.lever, FLAGS.timed);
    sheet.add('timer', FLAGS.timed, turnsOpen(way), place.timed.closed, `clear ${FLAGS.timed}`);
    sheet.add('event', [`in ${sheet.id(vault)}`, FLAGS.timed], WEDGED, [`set ${FLAGS.wedged}`, `clear ${FLAGS.timed}`]);
    return { ...place.timed, keys: [FLAGS.timed, FLAGS.wedged] };
  },
};

/** `mayBePicked` is for a thief who has brought lockpicks. */
export function addWay(sheet: Sheet, way: Way, mayBePicked: boolean): void {
  const lock = WRITERS[way.barrier](sheet, way);
  const keys = [...(lock?.keys ?? []), ...(mayBePicked ? [`${FLAGS.picked} ${way.barrier}`] : [])];
  if (lock) sheet.add('lock', ...sheet.exit(way.door), keys, lock.shut, lock.opened);
  sheet.add('intro', BRIEFS[way.barrier](sheet, way, turnsOpen(way)));
}
