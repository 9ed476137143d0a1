import { serve } from '../../../ui/serve';
import { checkWorld } from '../checker/check';

serve(checkWorld);
