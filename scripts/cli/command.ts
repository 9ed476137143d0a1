import path from 'node:path';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { listed } from '../../renderer/core/words';
import { Failure } from '../failure';

export interface Command {
  usage: string;
  purpose: string;
  run(args: string[]): void | Promise<void>;
}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export function readArguments<const T extends Options>(
  command: Pick<Command, 'usage'>,
  args: string[],
  positionals: number,
  options: T,
): Parsed<T> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    if (parsed.positionals.length !== positionals) throw new Error('Wrong number of arguments.');
    return parsed;
  } catch (error) {
    throw new Failure(`${(error as Error).message}\nUsage: ${command.usage}`);
  }
}

export function wholeNumber(what: string, text: string | undefined, least: number, most: number): number {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new Failure(`${what} must be a whole number from ${least} to ${most}, not "${text ?? ''}".`);
}

export function oneOf<T extends string>(what: string, text: string | undefined, choices: readonly T[]): T {
  const choice = choices.find((each) => each === text?.trim().toLowerCase());
  if (choice) return choice;
  throw new Failure(`${what} must be ${listed(choices, 'or')}, not "${text ?? ''}".`);
}

export function seedFrom(text: string | undefined, otherwise: number): number {
  return text === undefined ? otherwise : wholeNumber('The seed', text, 0, 2 ** 32 - 1);
}

/** npm runs scripts from the project's root, wherever the command was typed. */
export function fromCaller(typed: string): string {
  return path.resolve(process.env.INIT_CWD ?? '', typed);
}

/** A world's text must not be able to send a terminal its control codes. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
