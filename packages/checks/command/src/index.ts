export { command as default } from './command.js';
