export const invitationText = (isCased: boolean): string =>
  isCased ? 'Or type a command' : 'What do you do? (“help” lists the commands)';

export const MAP_IS_OPEN = 'The map is open in its own window.';
