import manifest from '../../../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

declare const SENTINESS_SOURCE_HASH: string | undefined;

/** Tells apart two builds of one version, so that neither reads the other's cache. */
export const BUILD_ID: string =
  typeof SENTINESS_SOURCE_HASH === 'string' ? `${VERSION}+${SENTINESS_SOURCE_HASH}` : VERSION;
