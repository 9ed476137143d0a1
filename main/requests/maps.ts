import path from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import * as z from 'zod/mini';
import { text } from '../../renderer/core/schemas';
import { chartSchema, type MapRequests } from '../../renderer/games/jewel-thief/contract';
import { reasonFor, replaceFile } from '../storage/disk';
import { MapWindows } from '../windows/map-windows';
import type { Placements } from '../windows/placements';
import { type Handlers, notify } from './gateway';

export function mapRequests(placements: Placements, game: BrowserWindow): Handlers<MapRequests> {
  const maps = new MapWindows(placements, game);
  return {
    openMap: { accepts: z.tuple([z.nullable(text(100))]), answer: ([floor]) => maps.open(floor) },
    closeMap: { accepts: z.tuple([]), answer: (_, sender) => BrowserWindow.fromWebContents(sender)?.close() },
    closeMaps: { accepts: z.tuple([]), answer: () => maps.closeAll() },
    showChart: { accepts: z.tuple([chartSchema]), answer: ([chart]) => maps.show(chart) },
    readChart: { accepts: z.tuple([]), answer: () => maps.chart },
    walkTo: {
      accepts: z.tuple([text(100)]),
      answer([room]) {
        notify(game, 'walkTo', room);
      },
    },
    savePicture: {
      accepts: z.tuple([z.string(), z.instanceof(Uint8Array)]),
      async answer([floor, png], sender) {
        const name = `Map of ${floor.replace(/[^\p{L}\p{N} -]/gu, '').slice(0, 60)}.png`;
        const { canceled, filePath } = await dialog.showSaveDialog(BrowserWindow.fromWebContents(sender) ?? game, {
          defaultPath: path.join(app.getPath('pictures'), name),
          filters: [{ name: 'PNG image', extensions: ['png'] }],
        });
        if (canceled) return null;
        return replaceFile(filePath, png).then(
          () => ({ problem: null }),
          (error) => ({ problem: `The map could not be saved: ${reasonFor(error)}.` }),
        );
      },
    },
  };
}
