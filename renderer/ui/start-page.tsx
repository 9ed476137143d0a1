import './styles/index.css';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { reportUncaughtFailures } from '../platform/failures';
import { applySettingsToPage } from '../platform/settings';
import { CrashGuard } from './components/crash-guard';
import { ToastList } from './components/toast-list';
import { Tooltip } from './components/tooltip';
import { enableArrowFocus } from './input/focus';
import { watchForGamepads } from './input/gamepad-watch';
import { guardAgainstStrayPresses } from './input/guard';

/** Listening for gamepads makes the system search its devices, which would compete with the first paint. */
const GAMEPAD_DELAY_MS = 400;

/** What every window's page begins with. */
export function startPage(page: ReactNode): void {
  reportUncaughtFailures();
  applySettingsToPage();
  guardAgainstStrayPresses();
  enableArrowFocus();
  setTimeout(watchForGamepads, GAMEPAD_DELAY_MS);

  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <CrashGuard wayOut={{ label: 'Try again', go: () => location.reload() }}>{page}</CrashGuard>
      <ToastList />
      <Tooltip />
    </StrictMode>,
  );
}
