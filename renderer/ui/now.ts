import { useEffect, useReducer } from 'react';

/** The time on the wall clock. While `ticking`, the component is drawn again every second. */
export function useNow(ticking: boolean): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!ticking) return undefined;
    const timer = setInterval(redraw, 1000);
    return () => clearInterval(timer);
  }, [ticking]);
  return Date.now();
}
