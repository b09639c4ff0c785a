// `sentiness/e2e/selenium`. It drives the WebDriver that it is given, and loads no package itself.
export { seleniumDriver } from './drivers/selenium.js';
export * from './index.js';
