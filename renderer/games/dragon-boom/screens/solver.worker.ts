import { serve } from '../../../ui/serve';
import { advise } from '../rules/solver';

serve(advise);
