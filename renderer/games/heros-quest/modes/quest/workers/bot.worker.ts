import { expose } from 'comlink';
import { chooseJourneyMove } from '../bots/bot';

expose(chooseJourneyMove);
