import { HostedMode } from '../../../../platform/hosted-mode';
import { PUZZLES } from '../../common/hosting';
import { storedProgress } from '../../documents';
export const practice = new HostedMode({ ...PUZZLES, slot: storedProgress.field('practice') });
