import './front.css';
import type { ReactElement, ReactNode } from 'react';
import { useGarbageCollection } from '../../platform/tidying';
import { Button } from './button';
import { Cover } from './cover';
import { Screen } from './screen';

/** What a door opens on: a `BestMode`, and then an `OtherMode` for each of the rest. */
export function Front({
  title,
  goHome,
  children,
}: {
  title: string;
  goHome(): void;
  children: ReactNode;
}): ReactElement {
  useGarbageCollection();
  return (
    <Screen className="front" back={{ label: 'Back to the hall', go: goHome }}>
      <h1 className="title">{title}</h1>
      <div className="front-modes">{children}</div>
    </Screen>
  );
}

interface BestModeProps {
  name: string;
  scene: string;
  figure?: string;
  actions: ReactNode;
  children: ReactNode;
}

export function BestMode({ name, scene, figure, actions, children }: BestModeProps): ReactElement {
  return (
    <section className="best-mode panel" aria-label={name}>
      <div className="picture">
        <Cover art={scene} />
        {figure && <img src={figure} alt="" />}
      </div>
      <h2>{name}</h2>
      {children}
      <div className="row">{actions}</div>
    </section>
  );
}

interface OtherModeProps {
  name: string;
  /** The last of several faces the others. */
  figures: string[];
  open(): void;
  children: ReactNode;
}

export function OtherMode({ name, figures, open, children }: OtherModeProps): ReactElement {
  return (
    <Button look="bare" className="other-mode card panel" onClick={open}>
      <span className="picture">
        {figures.map((figure) => (
          <img key={figure} src={figure} alt="" />
        ))}
      </span>
      <b>{name}</b> {children}
    </Button>
  );
}
