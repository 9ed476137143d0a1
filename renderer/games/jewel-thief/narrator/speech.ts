import { listed } from '../../../core/words';
import { hasDealt, openTopics, openTrades } from '../rules/actions/dealing';
import type { Line } from '../rules/lines';
import type { Situation } from '../rules/state';
import type { Character } from '../world/model';
import { get } from '../world/queries';
import { itemName, said, stackName } from './naming';

function topicLines(now: Situation, npc: Character): Line[] {
  const topics = openTopics(now, npc).map(({ names }) => names[0] ?? '');
  return said(topics.length > 0 ? `You could ask about ${listed(topics, 'or')}.` : '', 'aside');
}

export function talkLines(now: Situation, id: string): Line[] {
  const { world } = now;
  const npc = get(world.characters, id);
  const { name, talk, present } = npc;
  const topics = topicLines(now, npc);
  if (hasDealt(now, npc)) return [...said(`${name} has nothing to add. What was said is in your journal.`), ...topics];
  const offers = openTrades(now, npc).flatMap(({ wants }) => {
    const command = `give ${itemName(world, wants.item)} to ${name}`.toLowerCase();
    return said(`${name} would take ${stackName(world, wants)}. To deal, type “${command}”.`, 'aside');
  });
  return [...said(talk.join('\n') || present || `${name} has nothing to say.`), ...offers, ...topics];
}

export function shrugLines(now: Situation, id: string, shown: string | null): Line[] {
  const npc = get(now.world.characters, id);
  if (shown === null) return [...said(`${npc.name} has nothing to say about that.`), ...topicLines(now, npc)];
  const isWanted = openTrades(now, npc).some(({ wants }) => wants.item === shown);
  const verdict = isWanted ? 'and would take it, if you were to give it' : 'and has nothing to say about it';
  return said(`${npc.name} looks at ${itemName(now.world, shown)}, ${verdict}.`);
}
