import { capitalised } from '../../../core/words';
import { verbFor } from '../content/verbs';
import { hasAUseHere } from '../rules/actions/handling';
import { responseTo } from '../rules/actions/responses';
import { isOnOffer } from '../rules/consequences';
import { type Noun, subjectsOf } from '../rules/nouns';
import type { Situation } from '../rules/state';
import type { Response } from '../world/model';
import { get } from '../world/queries';
import type { Clause } from './clause';
import { asking, doing, type Meaning } from './meaning';
import { Scope } from './nouns/scope';
import { withoutLink } from './usage';

/** A response of the author's that could be had now, with the things in sight that it is about. */
export interface Opening {
  verb: string;
  response: Response;
  nouns: Noun[];
}

export function openings(now: Situation): Opening[] {
  if (now.world.responses.size === 0) return [];
  const { things, details } = new Scope(now);
  const inSight = new Map(
    [...things, ...details].flatMap((noun) => subjectsOf(noun).map((subject) => [subject, noun] as const)),
  );
  return [...new Set([...now.world.responses.values()].flat())].flatMap((response) => {
    const nouns = response.subjects.flatMap((subject) => inSight.get(subject) ?? []);
    if (nouns.length < response.subjects.length) return [];
    const verb = verbFor(response.phrases[0] ?? '');
    return responseTo(now, verb, nouns) === response ? [{ verb, response, nouns }] : [];
  });
}

const LINKS: Record<string, string> = {
  put: 'in',
  throw: 'at',
  use: 'on',
  pour: 'on',
  trade: 'to',
  show: 'to',
  tie: 'to',
  attach: 'to',
};

/** As a player would type it, in the author's own first words for it unless `nameOf` has better. */
export function sentenceFor(
  { verb, nouns, response }: Opening,
  nameOf = (_: Noun, usual: string): string => usual,
): string {
  const names = nouns.map((noun, place) =>
    nameOf(noun, (noun.kind === 'detail' ? response.subjects[place]?.slice('detail:'.length) : noun.names[0]) ?? ''),
  );
  const link = Object.hasOwn(LINKS, verb) ? LINKS[verb] : 'with';
  return `${response.phrases[0]} ${names.join(` ${link} `)}`.trim();
}

const isAmong = (nouns: Noun[], { kind, id }: Noun): boolean =>
  nouns.some((noun) => noun.kind === kind && noun.id === id);
const taking = ({ verb, nouns }: Opening): Meaning => doing({ type: 'antic', verb, nouns }, ...nouns.slice(0, 1));

/** "Use" stands in for whichever verb an author has given to a pair of things. A lone tool finds its own partner. */
export function authoredUse(now: Situation, noun: Noun, second?: Noun): Meaning | undefined {
  if (!second) {
    const item = noun.kind === 'item' ? get(now.world.items, noun.id) : null;
    if (!item || item.type === 'consumable' || item.light || item.wearable || hasAUseHere(now, item.id))
      return undefined;
    if (responseTo(now, 'use', [noun])) return undefined;
  }
  const pairs = openings(now).filter(
    ({ nouns }) => nouns.length === 2 && isAmong(nouns, noun) && (!second || isAmong(nouns, second)),
  );
  const opening = pairs.find(({ response }) => response.effects.length > 0) ?? (second && pairs[0]);
  return opening && taking(opening);
}

/** Words spoken to nobody go to whatever scenery the author has let one talk to: a hatch, or a speaking tube. */
export function authoredListener(now: Situation): Meaning | undefined {
  const talks = now.world.responses.get('talk');
  const opening = openings(now).find(({ response, nouns }) => talks?.includes(response) && nouns[0]?.kind === 'detail');
  return opening && taking(opening);
}

function nounsFor(clause: Clause, text: string): Noun[] {
  return clause.candidates(text).filter(({ kind }) => kind === 'item' || kind === 'character' || kind === 'detail');
}

/** Whether any of the author's lines for a verb and a thing is more than a remark. */
const hasEffect = ({ world }: Situation, verb: string, noun: Noun): boolean =>
  (world.responses.get(verb) ?? []).some(
    ({ subjects, effects }) => effects.length > 0 && subjectsOf(noun).some((each) => subjects.join() === each),
  );

/** An author's response comes before anything that the verb would otherwise do. */
export function authored(clause: Clause): Meaning | undefined {
  const { now, verb } = clause;
  if (!now.world.responses.has(verb)) return undefined;
  const [first, link, second] = clause.split();
  const ones = first === '' ? [[]] : nounsFor(clause, first).map((noun) => [noun]);
  const choices =
    second === '' ? ones : ones.flatMap((one) => nounsFor(clause, second).map((other) => [...one, other]));
  // In "pull the switch to the left", the rest only says how. A puzzle, though, may be waiting for just that.
  const saysHow = /^(to|through|from|for|at)$/.test(link) && !now.waitingPuzzle;
  const alone = saysHow ? ones.filter(([noun]) => noun?.kind === 'detail' && hasEffect(now, verb, noun)) : [];
  const nouns = [...choices, ...alone].find((each) => responseTo(now, verb, each));
  return nouns && clause.antic(...nouns);
}

/** "Smash the clock with the spanner" is still "smash the clock", where all that the author has is a remark on that. */
export function remarkOnOne(now: Situation, verb: string, nouns: Noun[]): Meaning | undefined {
  if (responseTo(now, verb, nouns)) return undefined;
  const noun = nouns.find((each) => responseTo(now, verb, [each])?.effects.length === 0);
  return noun && doing({ type: 'antic', verb, nouns: [noun] }, noun);
}

/** A tool goes without saying, when the thief holds just one that the author has written of for this verb and thing. */
export function withWhatIsHeld({ now, verb }: Clause, noun: Noun): Meaning | undefined {
  const [only, another] = openings(now).filter(
    ({ response, nouns }) =>
      now.world.responses.get(verb)?.includes(response) &&
      isAmong(nouns, noun) &&
      nouns.length === 2 &&
      nouns.some(({ id }) => id !== noun.id && now.held(id) > 0),
  );
  return only && !another ? doing({ type: 'antic', verb: only.verb, nouns: only.nouns }, noun) : undefined;
}

/** For "pick lock", where the author has written only of picking it with something. */
export function askForTheOther(clause: Clause, noun: Noun): Meaning | undefined {
  const { now, verb, phrase, rest } = clause;
  const [subject] = subjectsOf(noun).filter((each) =>
    now.world.responses
      .get(verb)
      ?.some(
        (response) => response.subjects.length === 2 && response.subjects.includes(each) && isOnOffer(now, response),
      ),
  );
  if (!subject || rest === '') return undefined;
  const implied = withWhatIsHeld(clause, noun);
  if (implied) return implied;
  const command = `${phrase} ${clause.split()[0]} ${now.held(noun.id) > 0 ? 'on' : 'with'}`;
  return asking(`${capitalised(command)} what?`, (other) => `${command} ${withoutLink(other)}`);
}
