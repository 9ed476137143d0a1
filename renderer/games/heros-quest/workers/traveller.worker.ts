import { expose } from 'comlink';
import { chooseJourneyMove } from '../bots/traveller';

expose(chooseJourneyMove);
