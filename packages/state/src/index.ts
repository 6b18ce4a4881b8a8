export { parseEdits, stringifyEdits } from "./format/edits.ts";
export { checkOverwrite, TERRAFORM_VERSION, type StateFile, type StateIdentity } from "./format/file.ts";
export { parseState, type ParsedState } from "./format/read.ts";
export { stringifyState } from "./format/write.ts";
export { amendingEdits } from "./model/amend.ts";
export { awaitingNotesIn, forgettingEdits } from "./model/announcements.ts";
export { diffStates } from "./model/diff.ts";
export type { InstanceMove, StateEdit } from "./model/edit.ts";
export type {
  Announcement,
  CheckedObject,
  CheckResult,
  CheckStatus,
  PlacedObject,
  RenewedRead,
  Slot,
  StoredInstance,
  StoredOutput,
  StoredResource,
} from "./model/entries.ts";
export { moduleMoves, resourceMoves } from "./model/moves.ts";
export {
  isUndecided,
  objectId,
  storedObject,
  type RenewalNote,
  type StoredObject,
  type UnknownFields,
} from "./model/object.ts";
export { formatSlot } from "./model/slot.ts";
export { State } from "./model/state.ts";
export { StateError, type Backend, type LockRequest, type OpenOptions, type StateSession } from "./store/backend.ts";
export { MemoryStore } from "./store/memory.ts";
export { formatIntent, type Intent, type StateStore } from "./store/store.ts";
export { checkWorkspaceName, DEFAULT_WORKSPACE } from "./store/workspace.ts";
export { blockGroup, blockGroupsOf, dependencyEdits, sharedDepth } from "./model/dependencies.ts";
