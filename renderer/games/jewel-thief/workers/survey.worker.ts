import { expose } from 'comlink';
import { surveyOf } from './survey';

expose(surveyOf);
