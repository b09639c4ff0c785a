/** In the order in which they are tried. */
export const CONFIG_FILES = ['sentiness.config.js', 'sentiness.config.json'] as const;
