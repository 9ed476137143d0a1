import { COMMANDS } from '../content/commands';
import { phrasesIn } from '../content/verbs';
import { sentenceFor } from '../parser/authored';
import { Scope } from '../parser/nouns/scope';
import { matching } from '../parser/words/names';
import type { Action } from '../rules/actions';
import { responseTo } from '../rules/actions/responses';
import type { Noun } from '../rules/nouns';
import type { Situation } from '../rules/state';

export interface Move {
  before: Situation;
  action: Action;
}

const RESERVED = /^(all|everything|it|that|them|him|her|me|map|journal|pack|inventory)\b/;

/** The move as a player would type it: by name, or by ID where the name is not enough. */
export function commandFor({ before, action }: Move): string {
  const scope = new Scope(before);
  const called = (kind: Noun['kind'], id: string): string => {
    const nouns = [...scope.things, ...scope.details];
    const name = nouns.find((noun) => noun.kind === kind && noun.id === id)?.names[0]?.toLowerCase() ?? id;
    return matching(name, nouns).length === 1 && !RESERVED.test(name) ? name : id;
  };
  switch (action.type) {
    case 'go':
    case 'flee':
    case 'sneak':
      return `${action.type} ${action.direction}`;
    case 'shut-door':
      return 'close door';
    case 'answer':
      return action.text;
    case 'inspect-detail':
      return `inspect ${called('detail', `#${action.index}`)}`;
    case 'hide':
      return `hide in ${before.room.hidingPlaces[action.index]?.names[0]}`;
    case 'attack':
      return `attack ${called('character', action.id)}`;
    case 'talk':
      return `talk to ${called('character', action.id)}`;
    case 'ask':
      return `ask ${called('character', action.id)} about ${action.topic}`;
    case 'trade':
      return `give ${called('item', action.item ?? '')} to ${called('character', action.id)}`;
    case 'throw':
      return `throw ${called('item', action.id)} ${action.direction}`;
    case 'antic': {
      const response = responseTo(before, action.verb, action.nouns);
      return response ? sentenceFor({ ...action, response }, ({ kind, id }) => called(kind, id)) : action.verb;
    }
    default: {
      const verb = action.type === 'inspect-item' ? 'inspect' : action.type;
      const [phrase] = phrasesIn(COMMANDS[verb as keyof typeof COMMANDS]);
      return 'id' in action ? `${phrase} ${called('item', action.id)}` : `${phrase}`;
    }
  }
}
