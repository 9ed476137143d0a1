import path from 'node:path';
import * as z from 'zod/mini';
import { playerId } from '../../renderer/core/players';
import { text } from '../../renderer/core/schemas';
import { resumeFormat, type SaveRequests, saveSchema } from '../../renderer/games/jewel-thief/contract';
import { type Players, SAVES_FOLDER } from '../storage/players';
import type { Store } from '../storage/store';
import { WORLD_ID } from '../worlds/identity';
import { moveSaves } from '../worlds/moving-saves';
import { WorldSaves } from '../worlds/saves';
import type { Handlers } from './gateway';

const worldId = z.string().check(z.regex(WORLD_ID));
const whose = [playerId, worldId] as const;
const name = text(2000);

export function saveRequests(store: Store, players: Players): Handlers<SaveRequests> {
  const savesOf = (player: number, world: string): WorldSaves =>
    new WorldSaves(store, path.join(players.folderOf(player), SAVES_FOLDER, world));

  return {
    listSaves: { accepts: z.tuple([...whose]), answer: ([player, world]) => savesOf(player, world).list() },
    readSave: {
      accepts: z.tuple([...whose, name]),
      answer: ([player, world, save]) => savesOf(player, world).read(save),
    },
    writeSave: {
      accepts: z.tuple([...whose, name, saveSchema]),
      answer: ([player, world, as, save]) => savesOf(player, world).write(as, save),
    },
    deleteSave: {
      accepts: z.tuple([...whose, name]),
      answer: ([player, world, save]) => savesOf(player, world).delete(save),
    },
    moveSaves: {
      accepts: z.tuple([...whose, worldId, z.array(name), z.boolean()]),
      answer: ([player, from, to, names, withGame]) =>
        from === to ? { problem: null } : moveSaves(savesOf(player, from), savesOf(player, to), names, withGame),
    },
    peekResume: { accepts: z.tuple([...whose]), answer: ([player, world]) => savesOf(player, world).whereabouts() },
    readResume: { accepts: z.tuple([...whose]), answer: ([player, world]) => savesOf(player, world).readResume() },
    writeResume: {
      accepts: z.tuple([...whose, resumeFormat.schema]),
      answer: ([player, world, resume]) => savesOf(player, world).writeResume(resume),
    },
  };
}
