/** Sites under one host share their caches, so each names its own. */
export const modelsCacheOf = (site: string): string => `tour-art-models-${site}`;
