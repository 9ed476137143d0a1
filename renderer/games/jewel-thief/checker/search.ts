import { Random } from '../../../core/random';
import { matching } from '../parser/names';
import { type Noun, Scope } from '../parser/scope';
import type { Situation } from '../rules/state';
import { Attempt, type Move } from './attempt';
import { Chores } from './chores';

const ATTEMPTS = 24;
const STEPS = { base: 400_000, perRoom: 400 };

/** The move as a player would type it: by name, or by ID where the name is not enough. */
function commandFor({ before, action }: Move): string {
  const scope = new Scope(before);
  const called = (kind: Noun['kind'], id: string): string => {
    const nouns = [...scope.things, ...scope.details];
    const name = nouns.find((noun) => noun.kind === kind && noun.id === id)?.names[0]?.toLowerCase() ?? id;
    return matching(name, nouns).length === 1 && !/^(all|everything|it|them|him|her|me|map|journal|pack)\b/.test(name)
      ? name
      : id;
  };
  switch (action.type) {
    case 'go':
    case 'flee':
      return `${action.type} ${action.direction}`;
    case 'answer':
      return action.text;
    case 'inspect-detail':
      return `inspect ${called('detail', `#${action.index}`)}`;
    case 'attack':
      return `attack ${called('character', action.id)}`;
    case 'trade':
      return `give ${called('item', action.item ?? '')} to ${called('character', action.id)}`;
    default:
      return 'id' in action
        ? `${action.type === 'take' ? 'pickup' : action.type} ${called('item', action.id)}`
        : action.type;
  }
}

/** Commands that win from here, or null when none were found within the budget, which proves nothing. */
export function searchForWin(start: Situation): string[] | null {
  const chores = new Chores(start.world);
  const share = (STEPS.base + STEPS.perRoom * start.world.rooms.size) / 4;
  let stepsLeft = 4 * share;
  for (let number = 0; number < ATTEMPTS && stepsLeft > 0; number++) {
    const temperament = {
      cautious: number % 2 === 1,
      thorough: number % 4 > 1,
      whim: number < 4 ? null : Random.fromSeed(number),
    };
    // No one attempt may spend everything going round in a circle.
    const budget = { steps: share };
    const moves = new Attempt(start, chores, temperament, budget).play();
    if (moves) return moves.map(commandFor);
    stepsLeft -= share - budget.steps;
  }
  return null;
}
