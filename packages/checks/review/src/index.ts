export { review as default } from './review.js';
