import { serve } from '../../../ui/serve';
import { bestBuild } from '../rules/spending';

serve(bestBuild);
