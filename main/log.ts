import path from 'node:path';
import { app } from 'electron';

export const logFile = (): string => path.join(app.getPath('userData'), 'logs', 'main.log');

/** Most launches have nothing to log, so none waits for the library to load. */
async function write(level: 'warn' | 'error', problem: unknown): Promise<void> {
  const { default: logger } = await import('electron-log/node');
  logger.transports.file.resolvePathFn = logFile;
  logger[level](problem);
}

export const log = {
  warn: (problem: unknown): Promise<void> => write('warn', problem).catch(console.error),
  error: (problem: unknown): Promise<void> => write('error', problem).catch(console.error),
};
