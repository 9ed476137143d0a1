export function invitationText(isCased: boolean, isByPad: boolean): string {
  if (isCased) return 'Or type a command';
  return isByPad ? 'B goes between the exits and these buttons' : 'What do you do? (“help” lists the commands)';
}

export const MAP_IS_OPEN = 'The map is open in its own window.';
