import type { Puzzle } from '../../world/model';
import { quoted } from '../../world/problems';
import type { HeistLine } from './heist-links';

/** Digits with commas among them, which are not the end of a time or a fraction. */
const FIGURES = /(?<![\d:./])\d+(,\d+)+/g;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;

/** Commas part the answers, except within a number, half of which must not pass for an answer. */
export function answersIn(line: HeistLine, { answers: [answer = ''] }: Puzzle): string[] {
  const inTheAnswer: string[] = answer.match(/\d+([.,]\d+)*/g) ?? [];
  const asOneNumber = (figures: string): string => {
    const [whole, decimal] = [figures.replaceAll(',', ''), figures.replace(',', '.')];
    if (inTheAnswer.includes(whole)) return whole;
    if (inTheAnswer.includes(decimal)) return decimal;
    if (inTheAnswer.includes(figures)) return /,\d\d?$/.test(figures) ? decimal : whole;
    if (!THOUSANDS.test(figures)) return figures;
    line.warn(
      `${quoted(figures)} could be one number or several answers, and was read as one. Write it as ${whole}, or put a space after each comma.`,
    );
    return whole;
  };
  return line
    .field('answers')
    .replace(FIGURES, asOneNumber)
    .split(',')
    .filter((each) => each.trim());
}
