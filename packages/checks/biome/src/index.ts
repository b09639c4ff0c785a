export { biomeCheck as default } from './biome.js';
