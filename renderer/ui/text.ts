import type { Question } from '../core/words';

export const CRASHED = {
  title: 'Something went wrong',
  text: 'Everything that was saved is safe. To report it, choose About in the hall, and copy the details.',
};

/** `standing` says how far the unfinished game has got. */
export const questionBeforeReplacing = (noun: string, standing: string): Question => ({
  title: `Give up the unfinished ${noun}?`,
  text: `${standing} A new ${noun} ends it for good.`,
  yes: `Start the new ${noun}`,
  no: 'Keep it',
});

export const SEED_TIP = 'The same seed brings the same luck, for a rematch or a friend. Leave it empty for a new game.';
