import { isAGift } from '../rules/consequences';
import { FOR_FINISHING } from '../rules/progress/score';
import type { Stack, World } from '../world/model';
import { get, scriptsOf } from '../world/queries';

// Bounds that no game can pass. They may be too high, and are never too low.

/** Every stack that a world can bring into play, each as often as it is written. */
export function stocksIn(world: World): Stack[] {
  const rooms = [...world.rooms.values()];
  return [
    ...world.kit,
    ...rooms.flatMap(({ items, details }) => [...items, ...details.flatMap(({ gives }) => gives)]),
    ...[...world.scenes.values()].flat().flatMap(({ gives }) => gives),
    ...[...world.characters.values()].flatMap(({ trades }) => trades.flatMap(({ gives }) => gives)),
    ...[...world.items.values()].flatMap(({ container }) => container?.contents ?? []),
    ...scriptsOf(world).flatMap(({ effects }) =>
      effects.flatMap((effect) => (effect.type === 'give' ? effect.stack : [])),
    ),
  ];
}

export function bestScoreIn(world: World): number {
  const worth = ({ item, count }: Stack): number => get(world.items, item).loot * count;
  const topics = [...world.characters.values()].flatMap((character) => character.topics);
  const repeatable = [
    ...[...[...world.responses.values()].flat(), ...topics].filter((passage) => !isAGift(passage)),
    ...[...world.timers.values()].flat(),
  ];
  const isEndless = repeatable.some(({ effects }) =>
    effects.some((each) => each.type === 'give' && worth(each.stack) > 0),
  );
  return isEndless ? Infinity : stocksIn(world).reduce((sum, stack) => sum + worth(stack), FOR_FINISHING);
}

/** A room, a witness and a scene are each heard once. Anything else may be heard again and again. */
export function loudestAlarmIn(world: World): number {
  const noises = [...world.noises].map(([moment, amount]) => {
    const isOnce = moment.startsWith('room:') || world.characters.get(moment.replace('character:', ''))?.type === 'npc';
    return amount <= 0 ? 0 : isOnce ? amount : Infinity;
  });
  const scenes = [...world.scenes.values()].flat().map(({ alarm }) => Math.max(0, alarm));
  const isScripted = scriptsOf(world).some(({ effects }) =>
    effects.some((each) => each.type === 'alarm' && each.amount > 0),
  );
  return isScripted ? Infinity : [...noises, ...scenes].reduce((sum, amount) => sum + amount, 0);
}
