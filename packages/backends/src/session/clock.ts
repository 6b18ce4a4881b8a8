/** A monotonic clock in milliseconds. Node takes 4 ms to load `performance`. */
export const now = (): number => process.uptime() * 1000;
