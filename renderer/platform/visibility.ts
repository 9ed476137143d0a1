import { listen } from './bridge';
import { Observable } from './observable';

/** False while the window is minimised, or the system says that none of it can be seen. */
export const isInView = new Observable(!document.hidden);

// Not every system tells a page that its window is minimised, so the main process does.
let isMinimised = false;

function look(): void {
  isInView.value = !isMinimised && !document.hidden;
}

document.addEventListener('visibilitychange', look);
listen('minimised', (minimised) => {
  isMinimised = minimised;
  look();
});
