export { playwrightCheck as default } from './playwright.js';
