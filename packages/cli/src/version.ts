declare const SWALE_VERSION: string;

/** The build puts the package's version here. */
export const VERSION = SWALE_VERSION;
