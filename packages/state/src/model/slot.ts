import { formatInstance } from "@swale/addresses";
import type { Slot } from "./entries.ts";

/** `aws_vpc.main`, or `aws_vpc.main (deposed object 1a2b3c4d)`. It serves as a map key too. */
export function formatSlot({ address, deposed }: Slot): string {
  return deposed === undefined ? formatInstance(address) : `${formatInstance(address)} (deposed object ${deposed})`;
}
