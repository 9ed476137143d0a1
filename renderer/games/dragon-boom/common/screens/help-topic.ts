import { helpTopics } from '../../../../ui/help-topic';

export type HelpTopic = 'practice' | 'daily' | 'road' | 'riddle' | 'designer' | 'shelved-board';

/** The timed game and its menus name none. */
export const { useHelpTopic, useCurrentTopic } = helpTopics<HelpTopic>();
