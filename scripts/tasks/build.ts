export { buildApp as run } from '../setup/tools';
