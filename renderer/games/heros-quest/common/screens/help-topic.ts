import { helpTopics } from '../../../../ui/help-topic';

export const { useHelpTopic, useCurrentTopic } = helpTopics<'quest' | 'match' | 'encounter'>();
