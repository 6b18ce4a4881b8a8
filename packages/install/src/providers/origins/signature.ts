import { createMessage, readKeys, readSignature, verify, type PartialConfig } from "openpgp";
import { Failure, messageOf } from "../../failure.ts";

const POLICY: PartialConfig = {
  // An author who extends a key signs it anew, later than the releases that it has signed.
  allowInsecureVerificationWithReformattedKeys: true,
  // Published providers have DSA and short RSA keys, and the peers install them.
  rejectPublicKeyAlgorithms: new Set(),
  minRSABits: 1024,
};

/** Checks a detached signature against the registry's keys, and says who made it. */
export async function describeSigner(
  document: Uint8Array,
  binarySignature: Uint8Array,
  keys: readonly string[],
): Promise<string> {
  try {
    const { signatures } = await verify({
      message: await createMessage({ binary: document }),
      signature: await readSignature({ binarySignature }),
      verificationKeys: (await Promise.all(keys.map((armoredKeys) => readKeys({ armoredKeys })))).flat(),
      format: "binary",
      config: POLICY,
      // No date, so that a clock that is behind the signer's refuses nothing.
      date: null,
    });
    const signers = signatures.map(async ({ keyID, verified }) => {
      const signer = `signed, key ID ${keyID.toHex().toUpperCase()}`;
      try {
        await verified;
        return signer;
      } catch (fault) {
        // The library looks at the key's dates only after the signature has matched. Registries keep a key as it was
        // first uploaded, so the peers accept one that has expired.
        if (messageOf(fault).endsWith("key is expired")) return `${signer}, which has expired`;
        throw fault;
      }
    });
    return await Promise.any(signers);
  } catch (fault) {
    const reason = messageOf(fault instanceof AggregateError ? (fault.errors[0] ?? "there is none") : fault);
    throw new Failure(`The signature of its checksums is not valid for the registry's keys: ${reason}.`);
  }
}
