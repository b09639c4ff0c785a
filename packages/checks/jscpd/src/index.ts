export { jscpdCheck as default } from './jscpd.js';
