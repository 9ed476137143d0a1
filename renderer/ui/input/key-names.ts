import { Observable, useObserved } from '../../platform/observable';

type Layout = ReadonlyMap<string, string>;

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Layout> };
  }
}

/** A code names a place on a US keyboard. This is what is printed there on the player's own. */
const layout = new Observable<Layout>(new Map());

async function readLayout(): Promise<void> {
  layout.value = (await navigator.keyboard?.getLayoutMap()) ?? layout.value;
}

// There is no event for a change of layout, and most are made while another window is in front.
window.addEventListener('focus', () => void readLayout());
void readLayout();

/** "KeyW" as "W", or on AZERTY as "Z"; "ArrowUp" as "Up". */
export function useKeyNames(): (code: string) => string {
  const printed = useObserved(layout);
  return (code) =>
    printed.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
