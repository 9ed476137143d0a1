/** How a line reads, and so how it looks and sounds. */
export const TONES = [
  'text',
  'room',
  'story',
  'aside',
  'good',
  'blow',
  'danger',
  'puzzle',
  'hint',
  'refusal',
  'echo',
] as const;
export type Tone = (typeof TONES)[number];

export interface Line {
  tone: Tone;
  text: string;
}
