import type { ReactElement } from 'react';
import folder from '~icons/game-icons/open-folder';
import { PIECES } from '../../../../../core/soundscape';
import { capitalised } from '../../../../../core/words';
import { pagePlayer } from '../../../../../platform/players';
import { Button } from '../../../../../ui/components/button';
import { ask } from '../../../bridge';
import { thingsOf } from '../../../editor/draft';
import { setAbout } from '../../../editor/heist';
import { NOTES, PLACEHOLDERS } from '../../../text/workshop';
import type { World } from '../../../world/model';
import { useEditing } from '../editing';
import { type Content, lookOfThing } from '../pieces';
import { Contents, Group, Pick, Words } from './fields';

/** What the plan cannot show. The story may hand it out, or its room may have been deleted. */
function inNoRoom(world: World, room: string): Content[] {
  const placed = new Set([
    ...world.guards.map(({ id }) => `character:${id}`),
    ...[...world.rooms.values()].flatMap(({ items, puzzles, characters }) => [
      ...items.map(({ item }) => `item:${item}`),
      ...puzzles.map(({ id }) => `puzzle:${id}`),
      ...characters.map(({ id }) => `character:${id}`),
    ]),
  ]);
  return (['item', 'puzzle', 'character'] as const).flatMap((type) =>
    [...thingsOf(world, type).values()]
      .filter(({ id }) => !placed.has(`${type}:${id}`))
      .map(({ id, name }) => ({ look: lookOfThing(world, type, id), name, selection: { type, id, room } })),
  );
}

export function HeistForm(): ReactElement {
  const { entry, world, room, edit } = useEditing();
  const unplaced = inNoRoom(world, room.id);
  return (
    <>
      <Words label="Title" isNeeded value={world.title ?? ''} set={(files, text) => setAbout(files, 'title', text)} />
      <Words label="Author" value={world.author ?? ''} set={(files, text) => setAbout(files, 'author', text)} />
      <Words
        label="Opening"
        isProse
        hint={PLACEHOLDERS.intro}
        value={world.intro.join('\n')}
        set={(files, text) => setAbout(files, 'intro', text)}
      />
      <Pick
        label="Music"
        value={world.music ?? 'caper'}
        onChange={(piece) => edit('the music', (files) => setAbout(files, 'music', piece))}
      >
        {PIECES.map((piece) => (
          <option key={piece} value={piece}>
            {capitalised(piece)}
          </option>
        ))}
      </Pick>
      {unplaced.length > 0 && (
        <Group title="In no room">
          <Contents contents={unplaced} />
        </Group>
      )}
      <small>{NOTES.theRest}</small>
      <Button
        look="small"
        icon={folder}
        data-tip={entry.folder}
        onClick={() => void ask('showWorld', pagePlayer(), entry.id)}
      >
        Show the folder
      </Button>
    </>
  );
}
