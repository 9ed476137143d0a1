import { BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import { text } from '../../renderer/core/schemas';
import { chartSchema, type MapRequests, orderSchema } from '../../renderer/games/jewel-thief/contract';
import { replaceFile } from '../storage/disk';
import type { FileDialogs } from '../windows/file-dialogs';
import type { MainWindow } from '../windows/main-window';
import { MapWindows } from '../windows/map-windows';
import type { Placements } from '../windows/placements';
import { MAP_TEXT } from '../worlds/text';
import { type Handlers, notify } from './gateway';

const keystroke = z.union([z.object({ text: text(2000) }), z.object({ key: z.enum(['Enter', 'Backspace']) })]);

export function mapRequests(placements: Placements, dialogs: FileDialogs, main: MainWindow): Handlers<MapRequests> {
  const maps = new MapWindows(placements, main);
  const game = main.window;
  return {
    openMap: { accepts: z.tuple([z.nullable(text(100))]), answer: ([floor]) => maps.open(floor) },
    closeMap: { accepts: z.tuple([]), answer: (_, sender) => BrowserWindow.fromWebContents(sender)?.close() },
    closeMaps: { accepts: z.tuple([]), answer: () => maps.closeAll() },
    showChart: { accepts: z.tuple([chartSchema]), answer: ([update]) => maps.show(update) },
    readChart: { accepts: z.tuple([]), answer: () => JSON.stringify(maps.chart) },
    order: { accepts: z.tuple([orderSchema]), answer: ([order]) => notify(game, 'ordered', order) },
    typeInGame: { accepts: z.tuple([keystroke]), answer: ([typed]) => notify(game, 'typed', typed) },
    takeTheKeyboard: { accepts: z.tuple([]), answer: () => main.bringForward() },
    savePicture: {
      accepts: z.tuple([z.string(), z.instanceof(Uint8Array)]),
      async answer([floor, png], sender) {
        const name = MAP_TEXT.fileName(floor.replace(/[^\p{L}\p{N} -]/gu, '').slice(0, 60));
        const filePath = await dialogs.pickPictureFile(BrowserWindow.fromWebContents(sender) ?? game, name);
        if (!filePath) return null;
        return replaceFile(filePath, png).then(
          () => ({ problem: null }),
          (error) => ({ problem: MAP_TEXT.notSaved(error) }),
        );
      },
    },
  };
}
