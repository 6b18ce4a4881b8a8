export { localBackend, type LocalBackendOptions } from "./local/backend.ts";
export { openSession, type SessionSettings } from "./session/open.ts";
export type { Cipher, JournalStorage, StateStorage } from "./session/storage.ts";
