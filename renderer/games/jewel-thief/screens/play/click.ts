import type { Meaning } from '../../parser/meaning';
import type { HeistEvent, HeistIntent, HeistState } from '../../session/heist';

/** Carries out a button's command. `label` is how it appears in the transcript. */
export type Click = (label: string, meaning: Meaning) => void;

/** Whatever runs a heist, or a job. */
export interface HeistHost {
  readonly value: HeistState;
  send(intent: HeistIntent): void;
  listen(listener: (event: HeistEvent) => void): () => void;
}
