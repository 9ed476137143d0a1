import { ask, listen } from './bridge';
import { settings } from './settings';

/** Keeps the window and the setting in step, whichever of them changes. */
export function followFullScreenSetting(): void {
  let known = settings.value.fullScreen;
  void ask('setFullScreen', known);
  settings.subscribe(() => {
    if (settings.value.fullScreen === known) return;
    known = settings.value.fullScreen;
    void ask('setFullScreen', known);
  });
  listen('fullScreen', (fullScreen) => {
    if (fullScreen === known) return;
    known = fullScreen;
    void settings.change({ fullScreen });
  });
}
