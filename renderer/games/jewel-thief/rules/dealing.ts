import { type Character, get, type Trade } from '../world/model';
import { happen, receive } from './consequences';
import { stackName } from './describe';
import { part } from './handling';
import type { Situation } from './state';
import type { Turn } from './turn';

export function openTrades(now: Situation, npc: Character): Trade[] {
  return npc.trades.filter(({ wants }) => !now.has(`traded:${npc.id}:${wants.item}`));
}

export function inspectCharacter(turn: Turn, id: string): void {
  const { name, present, damage } = get(turn.world.characters, id);
  const foe = turn.foes.find((each) => each.id === id);
  turn.say(present || `${name} is here.`);
  if (foe)
    turn.say(`${name} has ${foe.health} health and strikes for ${damage}. Your blows deal ${turn.blow}.`, 'aside');
}

export function talk(turn: Turn, id: string): void {
  const npc = get(turn.world.characters, id);
  if (npc.type === 'monster') return turn.refuse(`${npc.name} is in no mood to talk.`);
  const hasDealt = npc.trades.length > 0 && openTrades(turn, npc).length === 0;
  if (hasDealt) return turn.say(`${npc.name} has nothing to add. What was said is in your journal.`);
  for (const text of npc.talk) {
    turn.say(text);
    turn.note({ title: npc.name, text });
  }
  if (npc.talk.length === 0) turn.say(npc.present || `${npc.name} has nothing to say.`);
  for (const { wants } of openTrades(turn, npc)) {
    turn.say(
      `${npc.name} would take ${stackName(turn.world, wants)}. To deal, type “${`give ${get(turn.world.items, wants.item).name} to ${npc.name}`.toLowerCase()}”.`,
      'aside',
    );
  }
}

/** With no item named, offers whatever the NPC wants. */
export function trade(turn: Turn, id: string, item: string | null): void {
  const { world } = turn;
  const npc = get(world.characters, id);
  const trades = openTrades(turn, npc).filter(({ wants }) => item === null || wants.item === item);
  const deal = trades.find(({ wants }) => turn.held(wants.item) >= wants.count);
  if (!trades[0]) return turn.refuse(`${npc.name} ${item === null ? 'has no deal to make' : 'does not want that'}.`);
  if (!deal)
    return turn.refuse(
      `${npc.name} wants ${stackName(world, trades[0].wants)}, and you have ${turn.held(trades[0].wants.item) || 'none'}.`,
    );

  for (const text of npc.talk) turn.note({ title: npc.name, text });
  part(turn, deal.wants.item, deal.wants.count);
  turn.mark(`traded:${id}:${deal.wants.item}`);
  turn.say(`You hand over ${stackName(world, deal.wants)}.`, 'aside');
  turn.say(deal.text);
  turn.note({ title: npc.name, text: deal.text });
  receive(turn, deal.gives);
  happen(turn, `character:${id}`);
}
