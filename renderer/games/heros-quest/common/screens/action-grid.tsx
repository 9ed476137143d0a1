import { type ReactElement, type ReactNode, useState } from 'react';
import { playSound, SOUNDS } from '../../../../platform/sound';
import { Button } from '../../../../ui/components/button';
import { Icon } from '../../../../ui/components/icon';
import { useFocusFirst } from '../../../../ui/input/focus';
import { useShortcuts } from '../../../../ui/input/keys';

export interface GridAction {
  title: string;
  icon: string;
  /** Why it cannot be taken, or null. */
  refusal: string | null;
  brief: ReactNode;
  /** Shown while it is pointed at. */
  detail: string;
  take(): void;
}

/** The tenth has the key after 9. */
const keyFor = (place: number): number => (place + 1) % 10;

/** A turn's moves, by click or by number. Give each new set a key, so that it takes the focus. */
export function ActionGrid({ heading, actions }: { heading: string; actions: GridAction[] }): ReactElement {
  const firstLegal = actions.findIndex(({ refusal }) => refusal === null);
  const [pointedAt, setPointedAt] = useState(firstLegal);
  const list = useFocusFirst<HTMLDivElement>();

  const attempt = ({ refusal, take }: GridAction, place: number): void => {
    setPointedAt(place);
    if (refusal) playSound(SOUNDS.refuse);
    else take();
  };
  useShortcuts(Object.fromEntries(actions.map((action, place) => [keyFor(place), () => attempt(action, place)])));

  return (
    <>
      <h2>{heading}</h2>
      <div ref={list} className="quest-actions" data-use="plays">
        {actions.map((action, place) => (
          <Button
            key={action.title}
            look="small"
            first={place === firstLegal}
            aria-disabled={action.refusal !== null}
            onClick={() => attempt(action, place)}
            onFocus={() => setPointedAt(place)}
            onPointerMove={() => setPointedAt(place)}
          >
            <span>
              <Icon svg={action.icon} /> {action.title}
            </span>
            <kbd aria-hidden>{keyFor(place)}</kbd>
            <small>{action.refusal ?? action.brief}</small>
          </Button>
        ))}
      </div>
      <p aria-live="polite">{actions[pointedAt]?.detail}</p>
    </>
  );
}
