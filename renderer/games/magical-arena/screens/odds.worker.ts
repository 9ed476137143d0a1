import { serve } from '../../../ui/serve';
import { oddsOf, type Standing } from '../rules/odds';

serve((standings: Standing[]) => standings.map(oddsOf));
