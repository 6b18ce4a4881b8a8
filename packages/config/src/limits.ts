/** How many module calls may lie between the root and a module. */
export const MAX_MODULE_DEPTH = 100;

/** How many modules a configuration may have, counted by call path. */
export const MAX_MODULES = 10_000;

/** How many variables and locals may lie between a module's `source` and the constants that it is made of. */
export const MAX_EARLY_DEPTH = 100;
