import type { Puzzle } from '../world/model';

/** "use", "say", "it is", "set the dials to": what people put before an answer. */
const LEAD_IN =
  /^\s*((set|turn)\s+(\p{L}+\s+){0,3}to|the answer is|it is|it was|it['’]s|use|answer|say|type|enter|dial|set|spell|play|choose|pick|try|press|push|pull|lift)\s+/iu;
const ARTICLE = /^\s*(the|an?|my)\s+(?=\S)/i;
/** One number, whose sign, point or stroke is part of it. */
const NUMBER = /^-?\d+([./]\d+)?$/;

function essence(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase();
  const asNumber = plain
    .trim()
    .replace(/^(−|–|minus|negative)\s*/, '-')
    .replace(/\s*[/⁄]\s*/, '/')
    .replace(/^(-?\d+),(\d{1,2})$/, '$1.$2')
    .replace(/[.!]$/, '');
  if (NUMBER.test(asNumber)) return asNumber;
  // An answer such as "?" is all punctuation.
  return plain.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || plain.replace(/\s/g, '');
}

/** Case, spacing, punctuation, an article and a lead-in make no difference, except within a number. */
export function isAnswer({ answers }: Puzzle, text: string): boolean {
  const spellings = (whole: string, leadIn: RegExp): string[] => [
    whole,
    whole.replace(leadIn, ''),
    whole.replace(leadIn, '').replace(ARTICLE, ''),
  ];
  const offered = spellings(text, LEAD_IN).map(essence);
  // "9.26" is a way to write the time 9:26, and "3/8" the pair 3 8; neither is a way to write one plain number.
  const loosely = offered.map((each) => (NUMBER.test(each) ? each.replace(/[./]/, '') : each));
  // Any other verb in an author's answer is part of it: "push red" is not "pull red".
  return answers
    .flatMap((answer) => spellings(answer, /^use\s+/i))
    .some((answer) => (NUMBER.test(answer.trim()) ? offered : [...offered, ...loosely]).includes(essence(answer)));
}
