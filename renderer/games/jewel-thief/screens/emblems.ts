import stairs from '~icons/game-icons/3d-stairs';
import anchor from '~icons/game-icons/anchor';
import anvil from '~icons/game-icons/anvil';
import bath from '~icons/game-icons/bathtub';
import bed from '~icons/game-icons/bed';
import books from '~icons/game-icons/bookshelf';
import candle from '~icons/game-icons/candle-holder';
import barrels from '~icons/game-icons/cellar-barrels';
import chimney from '~icons/game-icons/chimney';
import pot from '~icons/game-icons/cooking-pot';
import swords from '~icons/game-icons/crossed-swords';
import desk from '~icons/game-icons/desk';
import flower from '~icons/game-icons/flower-pot';
import gate from '~icons/game-icons/gate';
import gears from '~icons/game-icons/gears';
import piano from '~icons/game-icons/grand-piano';
import buoy from '~icons/game-icons/life-buoy';
import chest from '~icons/game-icons/locked-chest';
import meal from '~icons/game-icons/meal';
import painting from '~icons/game-icons/mona-lisa';
import moon from '~icons/game-icons/moon';
import cell from '~icons/game-icons/prisoner';
import bell from '~icons/game-icons/ringing-bell';
import boat from '~icons/game-icons/sailboat';
import helm from '~icons/game-icons/ship-wheel';
import sofa from '~icons/game-icons/sofa';
import telescope from '~icons/game-icons/telescope';
import crate from '~icons/game-icons/wooden-crate';
import door from '~icons/game-icons/wooden-door';

const BY_WORD: [RegExp, string][] = [
  [/\b(brig|cell|prison|dungeon|gaol|jail)\b/, cell],
  [/boat|cutter|tender|ship/, boat],
  [/quay|wharf|bollard|gangway|\bbow\b|chain|rope/, anchor],
  [/bridge|pilot/, helm],
  [/deck|promenade/, buoy],
  [/stair|landing|steps|ladder/, stairs],
  [/vault|safe|strong|treasur/, chest],
  [/library|archive|book/, books],
  [/kitchen|scullery|pantry|larder/, pot],
  [/dining|mess/, meal],
  [/bath|laundry|linen|wash/, bath],
  [/bed|nursery|suite|sick|steerage|surgery/, bed],
  [/study|office|desk/, desk],
  [/workshop|forge|boiler|furnace|stoke|bunker/, anvil],
  [/cellar|wine|crypt/, barrels],
  [/garden|conservatory|greenhouse|orchard|orangery/, flower],
  [/gallery|portrait|museum/, painting],
  [/music|ball/, piano],
  [/lounge|parlour|smoking|drawing|sitting/, sofa],
  [/bell|belfry/, bell],
  [/clock|tower|pendulum|engine|gear|server|dynamo|wireless|shaft tunnel/, gears],
  [/observ|orrery/, telescope],
  [/armou?ry|guard|security|gun/, swords],
  [/store|attic|loft|closet|bay|box|hold|shed|mail/, crate],
  [/roof|balcony|ledge|leads/, chimney],
  [/gate|yard|court|drive/, gate],
  [/outside|lane|street|alley|mews|terrace/, moon],
  [/hall|corridor|passage|vestibule|porch/, door],
];

/** A picture for any world's room, by the words of its name. */
export function emblemFor(roomName: string): string {
  return BY_WORD.find(([words]) => words.test(roomName.toLowerCase()))?.[1] ?? candle;
}
