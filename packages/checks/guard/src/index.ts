export { guard as default } from './guard.js';
