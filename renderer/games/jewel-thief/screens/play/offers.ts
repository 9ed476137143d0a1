import swords from '~icons/game-icons/crossed-swords';
import mask from '~icons/game-icons/domino-mask';
import hand from '~icons/game-icons/hand';
import hourglass from '~icons/game-icons/hourglass';
import ear from '~icons/game-icons/human-ear';
import lever from '~icons/game-icons/lever';
import chest from '~icons/game-icons/open-chest';
import padlock from '~icons/game-icons/padlock';
import run from '~icons/game-icons/run';
import speech from '~icons/game-icons/talk';
import throwing from '~icons/game-icons/throwing-ball';
import coins from '~icons/game-icons/two-coins';
import door from '~icons/game-icons/wooden-door';
import { capitalised } from '../../../../core/words';
import { characterName, itemName, stackName } from '../../narrator/naming';
import { openings, sentenceFor } from '../../parser/authored';
import type { Action } from '../../rules/actions';
import { openTrades } from '../../rules/actions/dealing';
import { wayBack, wayToRun } from '../../rules/actions/moving';
import { obstacleTo } from '../../rules/actions/puzzles';
import { isACaptor, pursuers, tricksLeft } from '../../rules/guards/chase';
import { subjectsOf } from '../../rules/nouns';
import { itemsInView, withinReach } from '../../rules/sight';
import type { Situation } from '../../rules/state';
import { keepsTime } from '../../rules/time';
import type { Subject } from '../../world/model';
import { exitsOf, get } from '../../world/queries';

export type Offer = [label: string, icon: string, action: Action];

const MANY_THINGS = 40;

function ofFoes(now: Situation): Offer[] {
  const attacks = [...new Set(now.foes.map(({ id }) => id))]
    .filter((id) => !isACaptor(now.world, id))
    .map((id): Offer => [`Attack ${characterName(now.world, id)}`, swords, { type: 'attack', id }]);
  const way = now.foes.length > 0 ? wayToRun(now) : undefined;
  return way
    ? [...attacks, [way === wayBack(now) ? 'Flee back' : `Flee ${way}`, run, { type: 'flee', direction: null }]]
    : attacks;
}

function ofPeople(now: Situation): Offer[] {
  return [...new Set(now.npcs)].flatMap((npc): Offer[] => [
    [`Talk to ${npc.name}`, speech, { type: 'talk', id: npc.id }],
    ...openTrades(now, npc)
      .filter(({ wants }) => now.held(wants.item) >= wants.count)
      .map(
        ({ wants }): Offer => [
          `Give ${stackName(now.world, wants)} to ${npc.name}`,
          coins,
          { type: 'trade', id: npc.id, item: wants.item },
        ],
      ),
  ]);
}

function ofThings(now: Situation): Offer[] {
  const { world } = now;
  const shut = itemsInView(now).filter(({ item }) => get(world.items, item).container && !now.has(`open:${item}`));
  const lamps = itemsInView(now).filter(
    ({ item }) => get(world.items, item).light && get(world.items, item).fixed !== null,
  );
  const loose = withinReach(now).filter(({ item }) => get(world.items, item).fixed === null);
  const clothes = world.isCased
    ? [...now.state.pack, ...loose].filter(({ item }) => get(world.items, item).wearable && !now.has(`worn:${item}`))
    : [];
  return [
    ...clothes.map(({ item }): Offer => [`Wear ${itemName(world, item)}`, mask, { type: 'wear', id: item }]),
    ...shut.map(({ item }): Offer => [`Open ${itemName(world, item)}`, chest, { type: 'open', id: item, key: null }]),
    ...lamps.map(
      ({ item }): Offer => [
        `${now.has(`lit:${item}`) ? 'Put out' : 'Light'} ${itemName(world, item)}`,
        lever,
        { type: 'use', id: item },
      ],
    ),
    ...loose.map((stack): Offer => [`Take ${stackName(world, stack)}`, hand, { type: 'take', id: stack.item }]),
  ];
}

/** An author's responses wait until their thing has been inspected, so that the buttons give nothing away sooner.
 * A cased world has nothing to give away. */
function ofTheAuthor(now: Situation, inspected: Subject | null): Offer[] {
  return openings(now).flatMap((opening): Offer[] => {
    const { verb, nouns, response } = opening;
    const isInMind = nouns.some((noun) => subjectsOf(noun).some((subject) => subject === inspected));
    const isPlain =
      response.effects.length > 0 && (now.world.isCased || nouns.every(({ kind }) => kind === 'character'));
    if (verb === 'inspect' || !(isInMind || isPlain)) return [];
    return [[capitalised(sentenceFor(opening)), lever, { type: 'antic', verb, nouns }]];
  });
}

function ofStealth(now: Situation): Offer[] {
  const { world, room, state, foes } = now;
  if (!keepsTime(world) || foes.length > 0) return [];
  const offers: Offer[] = [['Wait', hourglass, { type: 'wait' }]];
  if (world.guards.length > 0) offers.push(['Listen', ear, { type: 'listen' }]);
  if (pursuers(now).length > 0 && tricksLeft(now).includes('door'))
    offers.push(['Close door', door, { type: 'shut-door' }]);
  const [place] = room.hidingPlaces;
  if (place && state.hiding === null) offers.push([`Hide: ${place.names[0]}`, mask, { type: 'hide', index: 0 }]);
  return offers;
}

/** Whatever was last inspected, if it is carried, can be thrown through any open way to draw the guards. */
function ofThrowing(now: Situation, inspected: Subject | null): Offer[] {
  const { world, room, state, foes } = now;
  const thrown = state.pack.find(({ item }) => inspected === `item:${item}`);
  if (!thrown || world.guards.length === 0 || foes.length > 0) return [];
  return exitsOf(room)
    .filter(([direction]) => now.isOpen(room, direction))
    .map(([direction]) => [
      `Throw ${itemName(world, thrown.item)} ${direction}`,
      throwing,
      { type: 'throw', id: thrown.item, direction, at: null },
    ]);
}

/** Everything that can be done here with one click. */
export function offersIn(now: Situation, inspected: Subject | null): Offer[] {
  const { waitingPuzzle: puzzle, state } = now;
  const solving: Offer[] =
    puzzle && state.puzzle === null && !obstacleTo(now, puzzle)
      ? [[`Solve ${puzzle.name}`, padlock, { type: 'solve' }]]
      : [];
  const [first, things, last] = [
    [...ofStealth(now), ...ofFoes(now), ...ofPeople(now)],
    ofThings(now),
    [...ofTheAuthor(now, inspected), ...solving, ...ofThrowing(now, inspected)],
  ];
  // A puzzle must not be buried under pages of things to take.
  return things.length > MANY_THINGS ? [...first, ...last, ...things] : [...first, ...things, ...last];
}
