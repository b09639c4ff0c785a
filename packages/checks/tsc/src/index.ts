export { tscCheck as default } from './tsc.js';
