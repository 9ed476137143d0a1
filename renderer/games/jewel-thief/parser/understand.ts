import { isKnownVerb } from '../content/verbs';
import type { Noun } from '../rules/nouns';
import type { Situation } from '../rules/state';
import { quoted } from '../world/problems';
import { authored, remarkOnOne } from './authored';
import { Clause } from './clause';
import { meaningOf } from './grammar';
import { doing, type Meaning } from './meaning';
import { rephrased } from './plain-speech';
import { forSeveral } from './several';
import { inspect, inspecting } from './verbs/looking';
import { topicIn } from './verbs/people';
import { bareMovement } from './verbs/places';
import { whereabouts } from './verbs/whereabouts';
import { readingsOf } from './words/sentence';
import { misspeltVerb } from './words/typos';

function unknown(text: string): Meaning {
  const [badWord = '', ...rest] = text.trim().split(/\s+/);
  const verb = misspeltVerb(badWord.toLowerCase());
  const cause = `${quoted(text)} is not a command here.`;
  if (!verb) return { type: 'unknown', text: `${cause} Type “help” for the list.`, badWord };
  const suggestion = [verb, ...rest].join(' ');
  return { type: 'unknown', text: `${cause} Did you mean ${quoted(suggestion)}?`, suggestion, badWord };
}

/** A bare topic is asked about, and a bare name inspected, unless it could be meant for a puzzle. */
function bareNoun(clause: Clause): Meaning | undefined {
  const { now, rest } = clause;
  if (now.waitingPuzzle || !/\p{L}{3}/u.test(rest)) return undefined;
  for (const { id } of now.npcs) {
    const topic = topicIn(now, id, rest, true);
    if (topic) return doing({ type: 'ask', id, topic });
  }
  return clause.isAName(rest) ? inspect(clause) : undefined;
}

/** "Is it cold?" With nobody there to ask, a question about a thing is answered by looking at it. */
function questionOf(clause: Clause): Meaning | undefined {
  const words = /^(?:is|are|was|does|do|has|have)\s+(.+?)\W*$/i.exec(clause.rest)?.[1]?.split(/\s+/) ?? [];
  const subjects = words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '));
  const subject = subjects.find((text) => clause.candidates(text).length > 0);
  return subject === undefined
    ? undefined
    : clause.withNoun(subject, { command: (noun) => `inspect ${noun}` }, inspecting);
}

/** Whatever its verb, a sentence that applies something carried to something else can only mean "use". */
function byItsThings(clause: Clause): Meaning | undefined {
  const { now, rest } = clause;
  const [first, link, second] = clause.split(rest.replace(/^\s*\S+\s*/, ''));
  if (now.waitingPuzzle || second === '' || misspeltVerb(rest.trim().split(/\s/, 1)[0]?.toLowerCase() ?? ''))
    return undefined;
  const isCarried = (text: string): boolean => clause.candidates(text).some(({ id }) => now.held(id) > 0);
  const [tool, target] = /^(with|using)$/.test(link) ? [second, first] : [first, second];
  return isCarried(tool) && clause.candidates(target).length > 0
    ? understand(now, `use ${tool} on ${target}`, [], false)
    : undefined;
}

/** Turns one sentence into a meaning, as things stand. It changes nothing. */
export function understand(now: Situation, text: string, recent: Noun[][] = [], mayRephrase = true): Meaning {
  const [sentence] = readingsOf(text, now.world);
  const ofOne = (command: string): Meaning => understandOne(now, command, recent, mayRephrase);
  return (sentence && forSeveral(new Clause(now, sentence, recent), ofOne)) ?? ofOne(text);
}

function understandOne(now: Situation, text: string, recent: Noun[][], mayRephrase: boolean): Meaning {
  const clauses = readingsOf(text, now.world).map((sentence) => new Clause(now, sentence, recent));
  for (const clause of clauses) {
    const written = authored(clause) ?? (clause === clauses[0] ? whereabouts(clause) : undefined);
    if (written) return written;
  }
  const bare = (verb: string): Clause => new Clause(now, { verb, phrase: verb, rest: text }, recent);
  // These are whole as they stand: "what am I carrying?" is not put to whoever is there.
  const isWhole = clauses.some(
    ({ verb, rest }) => rest === '' && ['exits', 'inventory', 'look', 'climb'].includes(verb),
  );
  const plainer = mayRephrase && !isWhole ? rephrased(bare('inspect')) : undefined;
  if (plainer) return understand(now, plainer, recent, false);

  // An author's verb gives way to the game's, where it has no response; and a room may be called "Rest Room".
  const clause = clauses.find(({ verb }) => isKnownVerb(verb)) ?? clauses[0];
  const meaning = clause && meaningOf(clause);
  const [action] = meaning?.type === 'actions' ? meaning.actions : [];
  const remark = action?.type === 'antic' ? remarkOnOne(now, action.verb, action.nouns) : undefined;
  if (remark) return remark;
  const isIdle = !meaning || meaning.type === 'refusal' || meaning.type === 'question' || action?.type === 'antic';
  return (
    (isIdle ? bareMovement(bare('go')) : undefined) ??
    meaning ??
    bareNoun(bare('inspect')) ??
    questionOf(bare('inspect')) ??
    byItsThings(bare('use')) ??
    unknown(text)
  );
}
