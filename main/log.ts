import path from 'node:path';
import { app } from 'electron';
import log from 'electron-log/main';

log.transports.file.resolvePathFn = (): string => path.join(app.getPath('userData'), 'logs', 'main.log');
log.errorHandler.startCatching({ showDialog: false });

export { log };
