import type { ProviderConfigAddress } from "@swale/addresses";
import type { ProviderConfig } from "@swale/config";
import type { Provider } from "@swale/provider";
import type { Value } from "@swale/values";

/** The running provider that serves one provider configuration. */
export interface BoundProvider {
  readonly provider: Provider;
  readonly address: ProviderConfigAddress;
  readonly config: ProviderConfig | undefined;
  /** The values of that block, with their marks. */
  readonly settings?: Value;
  /**
   * Whether its configuration holds unknowns that an apply would settle. It is then not believed when it fails or says
   * that an object is gone.
   */
  readonly provisional: boolean;
  /** False where it would not take that configuration, so that nothing can be asked of it in this round. */
  readonly usable: boolean;
  /** Whether it was configured with unknowns, in any phase. */
  readonly hasUnknownSettings?: boolean;
}
