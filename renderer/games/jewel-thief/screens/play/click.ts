import type { Meaning } from '../../parser/meaning';

/** Carries out a button's command. `label` is how it appears in the transcript. */
export type Click = (label: string, meaning: Meaning) => void;
