import type { ReactElement } from 'react';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useObserved } from '../../platform/observable';
import type { Toast } from '../../platform/toasts';
import { dismiss, TROPHIES_NAMED, toasts } from '../../platform/toasts';
import { classes } from '../format';
import { type Room, roomFor } from '../free-room';
import { IconButton } from './button';
import { GLYPHS } from './icon';
import { Treasure } from './treasure';

/** After this a toast goes, or if it is a warning, stays only where there is room. */
const READING_MS = { news: 2500, trophy: 6000, warning: 10_000 };
/** How often a toast looks whether something has moved beneath it. It sees at once whatever is added. */
const LOOK_AGAIN_MS = 200;

/** It keeps out of the way. With no free room, it is read where it hides the least, or waits for a screen that has some. */
function PlacedToast({ toast }: { toast: Toast }): ReactElement {
  const { text, tone, trophies } = toast;
  const ref = useRef<HTMLParagraphElement>(null);
  const [room, setRoom] = useState<Room>();
  // A warning that is raised again is a new toast in the same place, and has yet to be read.
  const [lastRead, setLastRead] = useState<Toast>();
  const hides = room?.hides;
  const isWaiting = hides !== 'nothing' && (tone === 'trophy' || toast === lastRead);

  const look = useEffectEvent((): void => {
    if (ref.current) setRoom(roomFor(ref.current, tone === 'trophy' ? 'corner' : 'top', room));
  });
  // Moving does not make it look again at once: one that could not settle would stop the whole page.
  useLayoutEffect(() => {
    look();
    const timer = setInterval(() => look(), LOOK_AGAIN_MS);
    const changes = new MutationObserver(() => look());
    changes.observe(document.body, { childList: true, subtree: true });
    return () => {
      clearInterval(timer);
      changes.disconnect();
    };
  }, []);

  useEffect(() => {
    if (isWaiting) return undefined;
    const timer = setTimeout(() => (tone === 'warning' ? setLastRead(toast) : dismiss(toast)), READING_MS[tone]);
    return () => clearTimeout(timer);
  }, [toast, tone, isWaiting]);

  // A player who goes on pressing, once there has been time for a glance, wants the controls back.
  useEffect(() => {
    if (hides !== 'controls') return undefined;
    const listening = new AbortController();
    const timer = setTimeout(() => {
      for (const name of ['keydown', 'click', 'focusin'])
        window.addEventListener(name, () => setLastRead(toast), listening);
    }, READING_MS.news);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [toast, hides]);

  return (
    <p
      ref={ref}
      className={classes('toast', tone, hides === 'nothing' && 'placed', isWaiting && 'waiting')}
      style={room?.spot}
      role={trophies ? undefined : 'alert'}
    >
      {trophies?.slice(0, TROPHIES_NAMED).map(({ id }) => (
        <Treasure key={id} id={id} rem={2.6} />
      ))}
      {text}
      {tone === 'warning' && <IconButton label="Dismiss" icon={GLYPHS.close} onClick={() => dismiss(toast)} />}
    </p>
  );
}

export function ToastList(): ReactElement {
  const shown = useObserved(toasts);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Showing it afresh lifts it above any dialog that has opened since.
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(shown.length > 0);
  }, [shown]);

  return (
    <div ref={ref} className="toasts" popover="manual" aria-live="polite">
      {shown.map((toast) => (
        <PlacedToast key={toast.text} toast={toast} />
      ))}
    </div>
  );
}
