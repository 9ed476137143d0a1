import { counted } from '../../../core/words';
import type { Refusal } from '../rules/events';
import { isACaptor } from '../rules/guards/chase';
import type { World } from '../world/model';
import { get } from '../world/queries';
import { trickText } from './chase';
import { lockText } from './descriptions';
import { characterName, itemName, stackName } from './naming';

/** Night Work's jobs, which are cased, have no saves. */
export const waysBack = ({ isCased }: World): string =>
  isCased ? 'You can “undo” or “restart”.' : 'You can “undo”, “load checkpoint”, “load” a save, or “restart”.';

export const runOverText = (world: World): string => `Your run is over. ${waysBack(world)}`;

export const attemptsText = (left: number): string => `${counted(left, 'attempt')} left`;

export function refusalText(world: World, refusal: Refusal): string {
  const item = 'item' in refusal ? itemName(world, refusal.item) : '';
  const who = 'character' in refusal ? characterName(world, refusal.character) : '';
  switch (refusal.type) {
    case 'game-over':
      return refusal.outcome === 'won' ? 'The job is done. Type “restart” to play again.' : runOverText(world);
    case 'not-here':
      return `${refusal.name} is not here.`;
    case 'too-dark':
      return 'It is too dark for that.';
    case 'already-held':
      return `You already have ${item}.`;
    case 'not-held':
      return `You are not carrying ${item}.`;
    case 'fixed':
      return get(world.items, refusal.item).fixed ?? '';
    case 'chosen-enough':
      return get(world.choices, refusal.room).text;
    case 'pack-full':
      return `Your pack has no room for ${item}. Drop something first.`;
    case 'not-a-weapon':
      return `${item} is not a weapon.`;
    case 'alarm-silent':
      return `The alarm is silent. Keep ${item} for when it is not.`;
    case 'already':
      return refusal.is === 'off'
        ? `You are not wearing ${item}.`
        : `${item} is already ${refusal.is === 'worn' ? 'on' : refusal.is}.`;
    case 'will-not-light':
      return get(world.items, refusal.item).light?.otherwise || `${item} will not light.`;
    case 'container-locked':
      return `${item} is locked.`;
    case 'will-not-fit':
      return `${item} will not go in ${itemName(world, refusal.container)}.`;
    case 'wrong-key':
      return `${item} will not open it.`;
    case 'no-exit':
      return `There is no way ${refusal.direction} from here.`;
    case 'sealed':
      return refusal.text;
    case 'locked': {
      const advice = refusal.keyHeld === null ? '' : ` Try “use ${itemName(world, refusal.keyHeld).toLowerCase()}”.`;
      return lockText(get(world.rooms, refusal.room), refusal.direction) + advice;
    }
    case 'held-by-foe':
      return `${who} will not let you stroll off. ${isACaptor(world, refusal.character) ? 'Flee' : 'Attack, or flee'}.`;
    case 'barred-by-foe':
      return `${who} bars the way. Fight, or flee the way you came.`;
    case 'nothing-to-flee':
      return 'There is nothing here to flee from.';
    case 'no-way-back':
      return `Flee which way? Try “flee ${refusal.suggestion}”.`;
    case 'already-there':
      return 'You are already there.';
    case 'no-known-way':
      return `You know no open way to ${get(world.rooms, refusal.room).name} from here.`;
    case 'too-rash':
      return `The way there begins ${refusal.direction}, and that may not be safe. Take it a step at a time.`;
    case 'stopped-short':
      return 'You stop here.';
    case 'held-by-puzzle':
      return 'You cannot leave in the middle of a puzzle. Answer it, or “give up”.';
    case 'no-puzzle':
      return 'There is no puzzle to solve here.';
    case 'not-held-by-puzzle':
      return 'No puzzle is holding you.';
    case 'foe-present':
      return 'Not with an enemy in the room.';
    case 'puzzle-failed':
      return `${get(world.puzzles, refusal.puzzle).name} is locked for now. Leave and come back to try again.`;
    case 'puzzle-needs':
      return get(world.puzzles, refusal.puzzle).needs?.text ?? '';
    case 'wrong-answer':
      return `That is not it. ${attemptsText(refusal.attemptsLeft)}.${refusal.isNowHeld ? ' Now that you have begun, you must finish or “give up”.' : ''}`;
    case 'harmless':
      return `${who} is no threat to you. Try talking instead.`;
    case 'hostile':
      return `${who} is in no mood to talk.`;
    case 'no-deal':
      return `${who} ${refusal.offered ? 'does not want that' : 'has no deal to make'}.`;
    case 'short-of':
      return `${who} wants ${stackName(world, refusal.wants)}, and you have ${refusal.held || 'none'}.`;
    case 'nowhere-to-hide':
      return 'There is nowhere here to hide.';
    case 'no-brawling':
      return `You are a thief, and ${who} is paid for this sort of thing. Keep out of sight, or run.`;
    case 'no-time':
      return `${who} is on this side of it. Run first.`;
    case 'no-getaway':
      return `You would not get far, with ${who} at your heels. Shake off the pursuit first.`;
    case 'no-door':
      return `There is no door between you and ${who}.`;
    case 'stale-trick':
      return `${trickText(world, refusal.character, refusal.trick, 'stale')} Try something else.`;
    case 'not-hidden':
      return 'You are not hiding.';
  }
}
