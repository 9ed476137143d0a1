const begin = (): void => void import('./gamepad').then(({ pollGamepads }) => pollGamepads());

/** Loads what answers a gamepad, once there is one. */
export function watchForGamepads(): void {
  // A listener keeps the browser polling, so a window in the background has none.
  const listen = (): void => window.addEventListener('gamepadconnected', begin);
  window.addEventListener('focus', listen);
  window.addEventListener('blur', () => window.removeEventListener('gamepadconnected', begin));
  if (document.hasFocus()) listen();
}
