import './shelf.css';
import type { ReactElement } from 'react';
import handOver from '~icons/game-icons/back-forth';
import hammer from '~icons/game-icons/hammer-nails';
import parcel from '~icons/game-icons/present';
import { Button, IconButton } from '../../../../ui/components/button';
import { GLYPHS } from '../../../../ui/components/icon';
import { Scroller } from '../../../../ui/components/scroller';
import type { Whereabouts, WorldEntry } from '../../requests';
import { whereaboutsText } from '../../rules/progress/progress';
import { SHELF } from '../../text/shelf';
import { Cover } from './cover';

export type ShelvedWorld = WorldEntry & { leftOff: Whereabouts | null };

interface ShelfProps {
  worlds: ShelvedWorld[];
  play(entry: WorldEntry): void;
  edit(entry: WorldEntry): void;
  share(entry: WorldEntry): void;
  moveSaves(entry: WorldEntry): void;
  find(entry: WorldEntry): void;
  forget(entry: WorldEntry): void;
}

function noteOn({ isMissing, isShared, leftOff, author, folder }: ShelvedWorld): string {
  if (isMissing) return SHELF.missing;
  if (leftOff) return whereaboutsText(leftOff);
  return author ? `by ${author}` : isShared ? 'Shared with you' : SHELF.keptIn(folder);
}

export function Shelf({ worlds, play, edit, share, moveSaves, find, forget }: ShelfProps): ReactElement {
  return (
    <Scroller label="Worlds opened before" className="thief-shelf">
      {worlds.map((entry) => (
        <div key={entry.id} className="thief-folder">
          <Button look="bare" data-tip={entry.folder} onClick={() => (entry.isMissing ? find : play)(entry)}>
            <Cover entry={entry} />
            <b dir="auto">{entry.name}</b> <small dir="auto">{noteOn(entry)}</small>
          </Button>
          <div>
            {entry.isMissing ? (
              <Button look="small" aria-label={`Find it: ${entry.name}`} onClick={() => find(entry)}>
                Find it
              </Button>
            ) : (
              <>
                <IconButton label={`Workshop for ${entry.name}`} icon={hammer} onClick={() => edit(entry)} />
                <IconButton label={`Share ${entry.name}`} icon={parcel} onClick={() => share(entry)} />
              </>
            )}
            {worlds.length > 1 && (
              <IconButton label={`Move saves from ${entry.name}`} icon={handOver} onClick={() => moveSaves(entry)} />
            )}
            <IconButton label={`Take ${entry.name} off this list`} icon={GLYPHS.close} onClick={() => forget(entry)} />
          </div>
        </div>
      ))}
    </Scroller>
  );
}
