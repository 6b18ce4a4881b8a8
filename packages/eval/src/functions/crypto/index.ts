export * from "./digests.ts";
export { bcrypt, rsadecrypt } from "./secrets.ts";
export { uuid, uuidv5 } from "./uuid.ts";
