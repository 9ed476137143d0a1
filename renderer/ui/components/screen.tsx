import { type ReactElement, type ReactNode, use, useEffect } from 'react';
import cog from '~icons/game-icons/cog';
import { dismissTheLastScreens } from '../../platform/toasts';
import { classes } from '../format';
import { Overlays } from '../game';
import { focusFirst, useFocusFirst } from '../input/focus';
import { useEscape } from '../input/keys';
import { IconButton } from './button';
import { Cover } from './cover';
import { GLYPHS } from './icon';

interface ScreenProps {
  className?: string;
  /** The button at the top left, which Escape also presses. */
  back?: { label: string; icon?: string; go(): void };
  children: ReactNode;
}

/** A whole window's worth of game, with the way back, help and settings always in the same corners. */
export function Screen({ className, back, children }: ScreenProps): ReactElement {
  const open = use(Overlays);
  const ref = useFocusFirst();
  useEscape(back?.go);
  useEffect(dismissTheLastScreens, []);
  // A dialog hands the focus back to where it was, and that should be the game and not the corner.
  const openOver: typeof open = (overlay) => {
    if (ref.current) focusFirst(ref.current);
    open(overlay);
  };

  return (
    <main ref={ref} className={classes('screen', className)}>
      {children}
      {back && (
        <IconButton className="corner-left" label={back.label} icon={back.icon ?? GLYPHS.back} onClick={back.go} />
      )}
      <div className="corner-right">
        <IconButton label="How to play (F1)" icon={GLYPHS.help} onClick={() => openOver('help')} />
        <IconButton label="Settings" icon={cog} onClick={() => openOver('settings')} />
      </div>
    </main>
  );
}

export function Backdrop({ art, children }: { art: string; children?: ReactNode }): ReactElement {
  return (
    <div className="backdrop" aria-hidden>
      <Cover art={art} />
      {children}
    </div>
  );
}
