import { helpTopics } from '../../../../ui/help-topic';

export type HelpTopic = 'timed' | 'practice' | 'daily' | 'road' | 'riddle' | 'designer' | 'shelved-board';

/** The main menu names none, since it leads to every mode. */
export const { useHelpTopic, useCurrentTopic } = helpTopics<HelpTopic>();
