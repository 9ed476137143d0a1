import { type ReactElement, useState } from 'react';
import { Icon } from '../../../../ui/components/icon';
import type { WorldEntry } from '../../requests';
import { emblemFor } from '../emblems';
import { usePicture } from '../use-picture';

/** The author's cover, or a cloth binding whose colour is the world's own. */
export function Binding({ id, name, picture }: { id: string; name: string; picture: string | null }): ReactElement {
  const [broken, setBroken] = useState<string | null>(null);
  const hue = Number.parseInt(id.slice(0, 4), 16) % 360;
  return (
    <span className="thief-cover" style={{ backgroundColor: `hsl(${hue} 40% 22%)` }}>
      {picture && picture !== broken ? (
        <img src={picture} alt="" onError={() => setBroken(picture)} />
      ) : (
        <Icon svg={emblemFor(name)} />
      )}
    </span>
  );
}

export function Cover({ entry: { id, name } }: { entry: WorldEntry }): ReactElement {
  return <Binding id={id} name={name} picture={usePicture(id, 'cover')} />;
}
