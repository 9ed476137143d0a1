import { helpTopics } from '../../../ui/help-topic';

export const { useHelpTopic, useCurrentTopic } = helpTopics<'night-work' | 'heist' | 'workshop'>();
