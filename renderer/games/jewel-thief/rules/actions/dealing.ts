import type { Character, Topic, Trade } from '../../world/model';
import { get } from '../../world/queries';
import { follow, happen, isOnOffer, part, receive } from '../consequences';
import type { Situation } from '../state';
import type { Turn } from '../turn';
import { inHand } from './carrying';

export function openTrades(now: Situation, npc: Character): Trade[] {
  return npc.trades.filter(({ wants }) => !now.has(`traded:${npc.id}:${wants.item}`));
}

export const hasDealt = (now: Situation, npc: Character): boolean =>
  npc.trades.length > 0 && openTrades(now, npc).length === 0;

/** What can be raised now. Of several lines for one topic, the first that fits is the one. */
export function openTopics(now: Situation, npc: Character): Topic[] {
  const open = npc.topics.filter((topic) => isOnOffer(now, topic));
  return open.filter((topic) => open.find(({ names }) => names[0] === topic.names[0]) === topic);
}

/** The NPC, or null once the turn has been told that this is a monster. */
function listener(turn: Turn, id: string): Character | null {
  const character = get(turn.world.characters, id);
  if (character.type === 'monster') turn.refuse({ type: 'hostile', character: id });
  return character.type === 'npc' ? character : null;
}

export function talk(turn: Turn, id: string): void {
  const npc = listener(turn, id);
  if (!npc) return;
  turn.tell({ type: 'talked', character: id, state: turn.state });
  if (!hasDealt(turn, npc)) for (const text of npc.talk) turn.note({ title: npc.name, text });
}

function raise(turn: Turn, npc: Character, topic: Topic | undefined, shown: string | null): void {
  if (!topic) return turn.tell({ type: 'had-nothing-to-say', character: npc.id, shown, state: turn.state });
  turn.tell({ type: 'told', character: npc.id, text: topic.text });
  turn.note({ title: npc.name, text: topic.text });
  follow(turn, topic);
}

/** `topic` is its first name, or null for something that they know nothing of. */
export function ask(turn: Turn, id: string, topic: string | null): void {
  const npc = listener(turn, id);
  if (npc)
    raise(
      turn,
      npc,
      openTopics(turn, npc).find(({ names }) => names[0] === topic),
      null,
    );
}

export function show(turn: Turn, id: string, item: string): void {
  const npc = listener(turn, id);
  if (npc && inHand(turn, item))
    raise(
      turn,
      npc,
      openTopics(turn, npc).find(({ items }) => items.includes(item)),
      item,
    );
}

/** With no item named, offers whatever the NPC wants. */
export function trade(turn: Turn, id: string, item: string | null): void {
  const npc = get(turn.world.characters, id);
  const trades = openTrades(turn, npc).filter(({ wants }) => item === null || wants.item === item);
  if (!trades[0]) {
    const isATopic = item !== null && openTopics(turn, npc).some(({ items }) => items.includes(item));
    return isATopic ? show(turn, id, item) : turn.refuse({ type: 'no-deal', character: id, offered: item !== null });
  }
  if (item !== null && !inHand(turn, item)) return;
  const deal = trades.find(({ wants }) => turn.held(wants.item) >= wants.count);
  const { wants } = deal ?? trades[0];
  if (!deal) return turn.refuse({ type: 'short-of', character: id, wants, held: turn.held(wants.item) });

  for (const text of npc.talk) turn.note({ title: npc.name, text });
  part(turn, wants.item, wants.count);
  turn.mark(`traded:${id}:${wants.item}`);
  turn.tell({ type: 'traded', wants, text: deal.text });
  turn.note({ title: npc.name, text: deal.text });
  receive(turn, deal.gives);
  happen(turn, `character:${id}`);
}
