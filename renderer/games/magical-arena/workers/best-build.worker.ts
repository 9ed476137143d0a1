import { expose } from 'comlink';
import { bestBuild } from '../rules/spending';

expose(bestBuild);
