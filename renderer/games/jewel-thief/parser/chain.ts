import type { Situation } from '../rules/state';
import { Scope } from './nouns/scope';
import { DIRECTION_WORDS } from './words/directions';
import { matching, partsOf, wordsOf } from './words/names';
import { sentenceOf } from './words/sentence';

/** A full stop between digits is a decimal point, and one after a title is part of a name. */
const BREAK = /(?:,\s*)?(?:\s+and)?(?:^|\s)then(?:\s|$)|(?<!\b(?:mrs?|dr|st))(?:(?<!\d)\.|\.(?!\d))|;/gi;
const JOINT = /,?\s+and\s+|,\s*/gi;

const NEED_NO_NOUN = ['look', 'wait', 'listen', 'hide', 'flee', 'leave', 'inventory', 'exits'];
const END_OF_PART = /[,.;]|\s(?:and|then)\s/i;
/** "Stick" is a thing in "throw the ring and stick north". */
const WHERE_TO = /\s+(?:(?:in|into|to|at)\s.+|north\w*|south\w*|east|west)$/i;

/** The first command of a line, and whatever is left. */
export function firstCommand(now: Situation, line: string): [command: string, rest: string] {
  const text = line.trim();
  // "And" and a comma join nouns too, so they part commands only before another command.
  const isACommand = (after: string): boolean => {
    const [next = ''] = after.split(END_OF_PART);
    const { verb = '', phrase = '', rest = '' } = sentenceOf(after, now.world) ?? sentenceOf(next, now.world) ?? {};
    return (
      DIRECTION_WORDS.has(next.trim().toLowerCase()) ||
      rest !== '' ||
      phrase.includes(' ') ||
      NEED_NO_NOUN.includes(verb)
    );
  };
  const joints = [...text.matchAll(JOINT)].filter((joint) => isACommand(text.slice(joint.index + joint[0].length)));
  const breaks = [...text.matchAll(BREAK), ...joints].sort((a, b) => a.index - b.index);
  const verb = sentenceOf(text, now.world)?.verb;
  // The rest of the line is a save's name, whatever it holds.
  if (breaks.length === 0 || verb === 'save' || verb === 'load') return [text, ''];

  const { things, details, neighbours, npcs } = new Scope(now);
  const names = [...things, ...neighbours].flatMap((noun) => noun.names.map((name) => name.toLowerCase()));
  const isInsideAName = (place: number): boolean =>
    names.some((name) => {
      const start = text.toLowerCase().lastIndexOf(name, place);
      return start !== -1 && place < start + name.length;
    });
  // As in "take pie and ring", or "Noakes, who lives here?"
  const adjoinsAName = (joint: RegExpExecArray): boolean => {
    const [next = ''] = partsOf(text.slice(joint.index + joint[0].length));
    const [named = '', whereTo] = next.split(WHERE_TO);
    const isSent = whereTo !== undefined && (verb === 'put' || verb === 'throw' || verb === 'trade');
    const nextIsAName =
      (isSent && things.some((noun) => noun.names.some((name) => wordsOf(name).includes(named.toLowerCase())))) ||
      matching(next, DIRECTION_WORDS.has(next.toLowerCase()) ? things : [...things, ...details]).length > 0;
    return joints.includes(joint) && (nextIsAName || matching(text.slice(0, joint.index), npcs).length > 0);
  };
  const cut = breaks.find((each) => !isInsideAName(each.index) && !adjoinsAName(each));
  return cut ? [text.slice(0, cut.index).trim(), text.slice(cut.index + cut[0].length).trim()] : [text, ''];
}
