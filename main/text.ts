/** Said by main itself, since there is no page to say it. */
export const START_FAILED = {
  title: 'Dragon Arcade could not start',
  text: (error: unknown): string =>
    `${error instanceof Error ? error.message : String(error)}\n\nYour saved games are untouched. Installing the game again may mend this.`,
};
