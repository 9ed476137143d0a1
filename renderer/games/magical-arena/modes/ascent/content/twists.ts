import type { Trait } from '../rules/traits';

/** A twist changes one exchange. Most ask for a particular die, which must then be held back for it. */
// biome-ignore format: a table.
const TABLE = {
  'heavy-blow': { name: 'Heavy blow', text: 'Its attack die counts double.',
    changes: [['always', 'doubleAttack', 1]] },
  'opening': { name: 'Opening', text: 'Your strike counts double.',
    changes: [['always', 'doubleStrike', 1]] },
  'braced': { name: 'Braced', text: 'Its defence die counts double.',
    changes: [['always', 'doubleDefence', 1]] },
  'odd-strikes': { name: 'Odd gap', text: 'An odd strike counts double. An even one, nothing.',
    changes: [['strikeIsOdd', 'doubleStrike', 1], ['strikeIsEven', 'noStrike', 1]] },
  'even-guards': { name: 'Slanting cut', text: 'An even guard counts double. An odd one, nothing.',
    changes: [['guardIsEven', 'doubleGuard', 1], ['guardIsOdd', 'noGuard', 1]] },
  'odd-guards': { name: 'Hook', text: 'An odd guard counts double. An even one, nothing.',
    changes: [['guardIsOdd', 'doubleGuard', 1], ['guardIsEven', 'noGuard', 1]] },
  'lunge': { name: 'Lunge', text: 'Its attack die counts 5 more, but a matching guard stops it all.',
    changes: [['always', 'attackPips', 5], ['guardMatchesAttack', 'noAttack', 1]] },
  'high-swing': { name: 'High swing', text: 'Its attack die counts 5 more, but a guard of 1 or 2 ducks it all.',
    changes: [['always', 'attackPips', 5], ['guardUpToTwo', 'noAttack', 1]] },
  'hex': { name: 'Hex', text: 'Its attack die counts 5 more, but two dice that make 7 stop it all.',
    changes: [['always', 'attackPips', 5], ['seven', 'noAttack', 1]] },
  'chink': { name: 'Chink', text: 'A strike that matches its defence die counts 7 more.',
    changes: [['strikeMatchesDefence', 'strikePips', 7]] },
  'bare-ankle': { name: 'Bare ankle', text: 'A strike of 1 or 2 counts 7 more.',
    changes: [['strikeUpToTwo', 'strikePips', 7]] },
  'mirror': { name: 'Mirror', text: 'Doubles both count double.',
    changes: [['doubles', 'doubleStrike', 1], ['doubles', 'doubleGuard', 1]] },
  'overreach': { name: 'Overreach', text: 'Block it, and your next strike counts 5 more.',
    sequels: [['blocked', 'edge', 5]] },
  'stagger': { name: 'Off balance', text: 'Strike with a 5 or 6, and your next guard counts 4 more.',
    sequels: [['strikeFromFive', 'brace', 4]] },
  'uphill': { name: 'Uphill', text: 'A strike higher than your last counts double.',
    changes: [['strikeRises', 'doubleStrike', 1]] },
} satisfies Record<string, Trait>;

export type TwistId = keyof typeof TABLE;
export const TWISTS: Record<TwistId, Trait> = TABLE;
export const TWIST_IDS = Object.keys(TABLE) as TwistId[];

/** These want a particular guard, and come at the end of a hand, when a careless player has spent it. */
export const LATE_TWISTS: TwistId[] = ['lunge', 'high-swing', 'hex', 'even-guards', 'odd-guards'];
