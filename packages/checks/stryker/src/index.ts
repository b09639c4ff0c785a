export { strykerCheck as default } from './stryker.js';
