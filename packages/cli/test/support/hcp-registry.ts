import { json } from "../../../backends/test/support/clouds/internet.ts";
import { zip } from "../../../install/test/support/archives.ts";

export const NET_CALL = 'module "net" {\nsource = "localterraform.com/acme/net/aws"\n}';

/** Gives a mock of HCP Terraform a private registry with the module of {@link NET_CALL}. */
export function offerModule(hcp) {
  const routes = {
    "/modules/acme/net/aws/versions": json({ modules: [{ versions: [{ version: "1.0.0" }] }] }),
    "/modules/acme/net/aws/1.0.0/download": [204, undefined, { "x-terraform-get": "/net.zip" }],
  };
  hcp.services["modules.v1"] = "/modules/";
  hcp.intercept = (proceed, { url, headers }) => {
    if (url.pathname === "/net.zip") return [200, Buffer.from(zip({ "main.tf": "# net" }))];
    if (!routes[url.pathname]) return proceed();
    return headers.authorization === "Bearer token-of-ada" ? routes[url.pathname] : [401];
  };
}
