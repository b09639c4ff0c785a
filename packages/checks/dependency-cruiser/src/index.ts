export { dependencyCruiserCheck as default } from './dependency-cruiser.js';
