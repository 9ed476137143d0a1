import { openings } from '../parser/authored';
import type { Action } from '../rules/actions';
import { hasChosenEnough } from '../rules/actions/carrying';
import { openTopics, openTrades } from '../rules/actions/dealing';
import { hasAUseHere } from '../rules/actions/handling';
import { isACaptor, pursuers } from '../rules/guards/chase';
import { guardsIn } from '../rules/guards/patrols';
import { itemsInView, withinReach } from '../rules/sight';
import { FULL_HEALTH, type Situation } from '../rules/state';
import { keepsTime } from '../rules/time';
import type { World } from '../world/model';
import { conditionsOf, exitsOf, get, itemOf } from '../world/queries';

/** The items that something in a world asks for. Any other is only loot. */
export function itemsThatMatter(world: World): Set<string> {
  const items = [...world.items.values()];
  const locks = [
    ...[...world.rooms.values()].flatMap((room) => Object.values(room.locks)),
    ...items.flatMap(({ container }) => container ?? []),
  ];
  const moments = [
    ...locks.flatMap(({ keys }) => keys),
    ...world.timers.keys(),
    ...world.noises.keys(),
    ...[...world.rooms.values()].flatMap(({ seals }) => seals.map(({ after }) => after)),
    ...[...world.scenes].flatMap(([moment, scenes]) =>
      scenes.some(({ gives, alarm }) => gives.length > 0 || alarm !== 0) ? [moment] : [],
    ),
    ...[...world.responses.values()].flat().flatMap(({ subjects, effects }) => (effects.length > 0 ? subjects : [])),
  ];
  const asked = conditionsOf(world)
    .flat()
    .flatMap((term) => {
      if (term.type === 'happened') return itemOf(term.moment) ?? [];
      return term.type === 'has' ? term.stack.item : 'item' in term ? term.item : [];
    });
  return new Set([
    ...moments.flatMap((moment) => itemOf(moment) ?? []),
    ...asked,
    ...items.filter(({ type, light }) => type !== 'useable' || light).map(({ id }) => id),
    ...world.goals.flatMap((goal) => (goal.type === 'escape' ? goal.item : [])),
    ...[...world.puzzles.values()].flatMap(({ needs }) => needs?.item ?? []),
    ...[...world.characters.values()].flatMap(({ trades }) => trades.map(({ wants }) => wants.item)),
  ]);
}

function withThings(now: Situation, matter: Pick<Set<string>, 'has'>): Action[] {
  const { world, state } = now;
  const wanted = withinReach(now).filter(({ item }) => matter.has(item) && get(world.items, item).fixed === null);
  const actions = wanted.map(({ item }): Action => ({ type: 'take', id: item }));
  if (wanted.some(({ item }) => now.spaceFor(item) === 0 || hasChosenEnough(now, item))) {
    const spare = state.pack.find(({ item }) => !matter.has(item));
    actions.push(...(spare ? [spare] : state.pack).map(({ item }): Action => ({ type: 'drop', id: item })));
  }
  for (const { item: id } of [...state.pack, ...itemsInView(now)]) {
    const { name, type, value, light, wearable, container } = get(world.items, id);
    const isHeld = now.held(id) > 0;
    if (container && !now.has(`open:${id}`)) actions.push({ type: 'open', id, key: null });
    if (light) actions.push({ type: now.has(`lit:${id}`) ? 'put-out' : 'light', id });
    if (wearable && isHeld) actions.push({ type: now.has(`worn:${id}`) ? 'take-off' : 'wear', id });
    if (isHeld && type === 'weapon' && value > (state.wielded === null ? 0 : get(world.items, state.wielded).value))
      actions.push({ type: 'equip', id });
    if (isHeld && (hasAUseHere(now, id) || (type === 'consumable' && state.health + value <= FULL_HEALTH)))
      actions.push({ type: 'use', id });
    if (type === 'useable' && !state.journal.some(({ title }) => title === name))
      actions.push({ type: 'inspect-item', id });
  }
  return actions;
}

function withPeople(now: Situation): Action[] {
  return now.npcs.flatMap((npc) => [
    ...openTopics(now, npc)
      .filter(({ effects }) => effects.length > 0)
      .map(({ names }): Action => ({ type: 'ask', id: npc.id, topic: names[0] ?? null })),
    ...openTrades(now, npc).map(({ wants }): Action => ({ type: 'trade', id: npc.id, item: wants.item })),
  ]);
}

function tricks(now: Situation): Action[] {
  if (pursuers(now).length === 0) return [];
  const spare = now.state.pack.find(({ count }) => count > 1);
  const throws = spare
    ? exitsOf(now.room).map(([direction]): Action => ({ type: 'throw', id: spare.item, direction, at: null }))
    : [];
  return [{ type: 'shut-door' }, ...throws];
}

function ofStealth(now: Situation): Action[] {
  const hides: Action[] =
    now.room.hidingPlaces.length > 0 && now.state.hiding === null ? [{ type: 'hide', index: 0 }] : [];
  const sneaks =
    now.world.guards.length > 0 ? exitsOf(now.room).map(([direction]): Action => ({ type: 'sneak', direction })) : [];
  return [...hides, ...sneaks, ...tricks(now), ...(keepsTime(now.world) ? [{ type: 'wait' } as const] : [])];
}

/** Whatever might be worth doing next. The rules may yet refuse some of it. */
export function optionsIn(now: Situation, matter: Pick<Set<string>, 'has'>): Action[] {
  const { room, state, foes, waitingPuzzle } = now;
  if (state.puzzle !== null) return [{ type: 'answer', text: waitingPuzzle?.answers[0] ?? '' }];
  return [
    ...withThings(now, matter),
    ...withPeople(now),
    ...room.details.flatMap(({ isClue, gives }, index): Action[] =>
      isClue || gives.length > 0 ? [{ type: 'inspect-detail', index }] : [],
    ),
    ...openings(now).flatMap(({ verb, nouns, response }): Action[] =>
      response.effects.length > 0 ? [{ type: 'antic', verb, nouns }] : [],
    ),
    ...(waitingPuzzle ? [{ type: 'solve' } as const] : []),
    ...[...foes, ...guardsIn(now, room.id)].flatMap(({ id }): Action[] =>
      isACaptor(now.world, id) ? [] : [{ type: 'attack', id }],
    ),
    ...exitsOf(room).map(([direction]): Action => ({ type: foes.length > 0 ? 'flee' : 'go', direction })),
    ...(foes.length > 0 ? [] : ofStealth(now)),
  ];
}
