/** In each reply, {it} is the thing named and {other} the second. They are never a verb's subject, as they may be plural. */
export interface Replies {
  /** With no noun. A verb without this asks for one; a verb with only this pays no heed to its nouns. */
  alone?: string;
  thing?: string;
  /** These three fall back on `thing`. */
  person?: string;
  self?: string;
  pair?: string;
}

/** By a verb's phrases, of which the first names it. */
export type Antics = Record<string, Replies>;
