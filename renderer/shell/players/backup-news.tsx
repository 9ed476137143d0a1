import type { ReactElement } from 'react';
import { classes } from '../../ui/format';
import type { Backups } from './use-backups';

export function BackupNews({ backups: { news, isBusy } }: { backups: Backups }): ReactElement {
  return (
    <p role="status" className={classes('backup-news', news?.isProblem && 'problem')}>
      {isBusy ? 'One moment…' : news?.text}
    </p>
  );
}
