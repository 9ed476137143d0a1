/** The mode's own events, out of what a session answers. */
export const eventsIn = (answer) => answer.flatMap(({ events = [] }) => events);
