import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Scroller } from './scroller';

/** A running record that keeps its newest line in view. `latest` changes whenever there is one. */
export function Log({ label, latest, children }: { label: string; latest: number; children: ReactNode }): ReactElement {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (latest >= 0) ref.current?.scrollTo(0, ref.current.scrollHeight);
  }, [latest]);
  useLayoutEffect(() => {
    const toTheEnd = (): void => ref.current?.scrollTo(0, ref.current.scrollHeight);
    window.addEventListener('resize', toTheEnd);
    return () => window.removeEventListener('resize', toTheEnd);
  }, []);
  return (
    <Scroller ref={ref} role="log" label={label} className="log">
      {children}
    </Scroller>
  );
}
