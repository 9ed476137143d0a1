import { serve } from '../../../ui/serve';
import { chooseMove } from '../bots/bot';

serve(chooseMove);
