import type { Response } from '../../world/model';
import { follow, isOnOffer } from '../consequences';
import { type Noun, subjectsOf } from '../nouns';
import { withinReach } from '../sight';
import type { Situation } from '../state';
import type { Turn } from '../turn';
import { inHand } from './carrying';
import { sufferBlows } from './fighting';

function isAbout({ subjects }: Response, nouns: Noun[]): boolean {
  const fits = (ordered: Noun[]): boolean =>
    ordered.every((noun, place) => subjectsOf(noun).some((each) => each === subjects[place]));
  return subjects.length === nouns.length && (fits(nouns) || fits(nouns.toReversed()));
}

/** The author's own answer to a verb, if one fits. */
export function responseTo(now: Situation, verb: string, nouns: Noun[]): Response | undefined {
  return now.world.responses.get(verb)?.find((response) => isAbout(response, nouns) && isOnOffer(now, response));
}

export function respond(turn: Turn, response: Response, nouns: Noun[]): void {
  // Of a pair, one thing is applied to the other, so it must be in hand.
  const loose = nouns.filter(({ kind, id }) => kind === 'item' && turn.world.items.get(id)?.fixed === null);
  const [tool] = nouns.length === 2 && !loose.some(({ id }) => turn.held(id) > 0) ? loose : [];
  if (tool && withinReach(turn).some(({ item }) => item === tool.id) && !inHand(turn, tool.id)) return;

  const { foes } = turn;
  turn.tell({ type: 'responded', text: response.text });
  follow(turn, response);
  // An alarm that the thief's own deed raises counts against the score.
  if (response.effects.some((effect) => effect.type === 'alarm' && effect.amount > 0))
    turn.change({ highestAlarm: Math.max(turn.state.alarm, turn.state.highestAlarm) });
  // A foe whom the response was aimed at has had its answer.
  if (response.effects.length > 0)
    sufferBlows(
      turn,
      foes.filter(({ id }) => !nouns.some((noun) => noun.id === id)),
    );
}
