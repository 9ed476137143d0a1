import { VERBS } from '../content/verbs';
import type { Clause } from './clause';
import { topicIn } from './verbs/people';
import { matching } from './words/names';
import { withoutManner } from './words/sentence';

/** Gives the command that some everyday way of putting things comes to, or nothing if it does not apply here. */
type Rephrasing = [RegExp, (clause: Clause, ...parts: string[]) => string | false];

const isAnNpc = ({ scope }: Clause, text: string): boolean => matching(text, scope.npcs).length > 0;
const hasCompany = ({ now }: Clause): boolean => now.npcs.some(({ topics }) => topics.length > 0);
const isHere = (clause: Clause, text: string): boolean => clause.candidates(text).length > 0;

function aboutIt(clause: Clause, subject: string): string | false {
  const { now } = clause;
  const isATopic = now.npcs.some(({ id }) => topicIn(now, id, subject));
  if (!isATopic && isHere(clause, subject)) return `inspect ${subject}`;
  return hasCompany(clause) && `ask about ${subject}`;
}

/** The first that applies is used. */
const REPHRASINGS: Rephrasing[] = [
  // "Sentry, let me by"
  [/^([^,]+),/, ({ scope }, who) => matching(who, scope.foes).length > 0 && `talk to ${who}`],
  // "take the ladder up"
  [/^(?:take|use) the (?:\w+ )?(?:ladder|stairs?|steps) (up|down)\b/i, (_, way) => `go ${way}`],
  // "Cook, what do you want"
  [/^([^,]+),\s*what do you want$/i, (clause, who) => isAnNpc(clause, who) && `talk to ${who}`],
  // "Cook, who lives here"
  [
    /^([^,]+),\s*(.+)$/,
    (clause, who, said) =>
      isAnNpc(clause, who) &&
      (/^here\b/i.test(said)
        ? `show ${said.replace(/^here\S* (is |are )?/i, '')} to ${who}`
        : `ask ${who} about ${said}`),
  ],
  // "what does the lever do"
  [/^what (?:does|do|is|are) (.+) (?:do|for)$/i, (clause, thing) => isHere(clause, thing) && `inspect ${thing}`],
  // "see what is in the box"
  [/^(?:see|check|find out) what(?: is|['’]s) (?:on|in|under|behind) (.+)$/i, (_, thing) => `inspect ${thing}`],
  // "what do you want"
  [/^(?:what do you want|(?:get|fetch|bring) you\b.*)$/i, (clause) => hasCompany(clause) && 'talk'],
  // "whose coat is this"
  [/^whose (.+?)(?: (?:is|are) .*)?$/i, aboutIt],
  // "keep waiting"
  [
    /^(?:keep(?: on)?|carry on|go on|continue) (\w+)ing\b(.*)$/i,
    (_, stem, rest) => VERBS.has(stem) && `${stem}${rest}`,
  ],
  // "search the overcoat pockets"
  [
    /^(?:search|check|rifle|(?:go|look|feel) (?:through|in)) (.+?)(?:['’]s)? pockets?$/i,
    (clause, garment) => clause.candidates(garment).some(({ kind }) => kind !== 'character') && `search ${garment}`,
  ],
  // "feed the pug a sausage"
  [
    /^(give|feed|offer|show|hand|throw|toss) (.+?) ((?:an?|the|my|some) .+)$/i,
    (clause, verb, whom, gift) =>
      clause.isAName(whom) &&
      matching(whom, clause.scope.carried).length === 0 &&
      matching(gift, clause.scope.carried).length > 0 &&
      `${verb} ${gift} to ${whom}`,
  ],
  // "tell me about the clock"
  [/^(?:tell me (?:more )?about|(?:who|what)(?: is| are| was|['’]s)(?: in| on| under| behind)?) (.+)$/i, aboutIt],
  // "how do I get in"
  [
    /^((?:who|what|why|how|where|when|which|is|are|do|does|did|can|could|may|will|have you|has)\s.+)$/i,
    (clause, question) => hasCompany(clause) && `ask about ${question}`,
  ],
  // "is anybody there"
  [/^(?:is (?:anyone|anybody|someone)|where (?:is|are) the guards?)\b/i, () => 'listen'],
  // "tell the sergeant to go"
  [
    /^(?:tell|inform|warn) (?:the )?(\w+) ./i,
    ({ scope }, who) =>
      matching(who, scope.things).length === 0 && matching(who, scope.details).length > 0 && `talk to ${who}`,
  ],
  // "say goodbye"
  [/^say (bye|goodbye|goodnight|thanks|thank you|sorry)\b/i, (_, word) => word],
  // "say good evening to the guard"
  [/^say .+ to (.+)$/i, ({ scope }, who) => matching(who, scope.foes).length > 0 && `talk to ${who}`],
  // "say hello into the tube"
  [/^say .+? (?:into|down|through|at) (.+)$/i, (clause, thing) => isHere(clause, thing) && `talk to ${thing}`],
  // "take a closer look at it"
  [
    /^(?:take|have) (?:an?|another) (?:closer? |good |quick |little )?(\w+)(.*)$/i,
    (clause, deed, rest) => VERBS.has(deed) && !(rest ? clause.isAName(deed) : isHere(clause, deed)) && deed + rest,
  ],
  // "fish the key out of the drain"
  [
    /^(?:pick|pull|lift|prise|pry|lever|fish|slip|pluck) (?:out )?(.+?)(?: (?:out of|out|from|off)\b.*)?$/i,
    ({ now, scope }, thing) =>
      matching(thing, scope.lying).some(({ id }) => now.world.items.get(id)?.fixed === null) && `take ${thing}`,
  ],
  // "happy birthday"
  [
    /^(?:happy|many happy|merry) \w+(?: \w+)?(?:,\s*(.+))?$/i,
    (clause, who = '') => hasCompany(clause) && `congratulate ${who || 'her'}`,
  ],
  // "here is your pie"
  [/^here(?: is| are|['’]s) ([^,]+)/i, (clause, gift) => hasCompany(clause) && `give ${gift}`],
  // "have a cup of tea"
  [
    /^(?:have|help myself to|pour myself) (?:(?:a|some) )?(?:(cup|glass|mug|sip|swig|drink) of |\w+ of )?(.+)$/i,
    (clause, vessel, thing) => isHere(clause, thing) && `${vessel ? 'drink' : 'eat'} ${thing}`,
  ],
  // "put my ear to the door"
  [
    /^(?:put|press) (?:my|an) (eye|ear) (?:to|against) (.+)$/i,
    (_, organ, thing) => `${organ === 'eye' ? 'inspect' : 'listen to'} ${thing}`,
  ],
  // "back away"
  [/^(?:back (?:away|off|out)|withdraw|retreat)\b/i, ({ now }) => now.foes.length === 0 && 'go back'],
  // "sneak past him to the north"
  [
    /^(\w+) past\b.*?(?:\b((?:north|south)(?:east|west)?|east|west|up|down)(?:stairs|wards?)?\b.*)?$/i,
    ({ now }, verb, way = '') =>
      /^(go|walk|stroll|run|sneak|creep|slip|dash|get|flee|tiptoe)$/i.test(verb) &&
      `${now.foes.length > 0 ? 'flee' : /^(go|walk|stroll|run)$/i.test(verb) ? 'go' : 'sneak'} ${way}`,
  ],
  // "good evening"
  [/^(?:good )?(?:evening|morning)\b|^good day\b/i, () => 'talk'],
  // "look up Garrow in the register"
  [/^look up .+ in (.+)$/i, (_, book) => `inspect ${book}`],
  // "undo the screws"
  [/^undo (.+)$/i, (clause, thing) => isHere(clause, clause.split(thing)[0]) && `unscrew ${thing}`],
  // "swap the copy for the ruby"
  [/^swap .+ for (.+)$/i, ({ scope }, thing) => matching(thing, scope.lying).length > 0 && `take ${thing}`],
  // "what about the dog"
  [/^(?:and|what about|how about) (.+)$/i, (clause, subject) => hasCompany(clause) && `ask about ${subject}`],
  // "let myself in"
  [/^let myself in(?:to)?\b(.*)$/i, (_, rest) => `unlock ${rest.replace(/^.*?(?= with |$)/, 'door')}`],
  // "wish her many happy returns"
  [/^wish (.+?) (?:an? )?(?:happy|good|many|merry|luck)\b/i, (_, who) => `congratulate ${who}`],
];

/** `clause` has the whole of what was typed for its rest. */
export function rephrased(clause: Clause): string | undefined {
  const text = withoutManner(clause.rest).replace(/[?!]+$/, '');
  for (const [pattern, rephrase] of REPHRASINGS) {
    const found = pattern.exec(text);
    const command = found && rephrase(clause, ...found.slice(1));
    if (command) return command;
  }
  return undefined;
}
