import { helpTopics } from '../../../../ui/help-topic';

export type ModeName = 'ascent' | 'duel' | 'gauntlet';

export const { useHelpTopic, useCurrentTopic } = helpTopics<ModeName>();
