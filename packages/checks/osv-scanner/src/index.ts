export { osvScanner as default } from './osv-scanner.js';
