import { BlockList, isIP } from "node:net";

function inRange(host: string, range: string): boolean {
  const [start = "", bits] = range.split("/");
  const version = isIP(host);
  const [family, width] = version === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
  const length = Number(bits ?? width);
  if (version === 0 || version !== isIP(start) || !Number.isInteger(length) || length < 0 || length > width)
    return false;
  const list = new BlockList();
  list.addSubnet(start, length, family);
  return list.check(host, family);
}

function exempts(rule: string, url: URL): boolean {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (rule === "*" || inRange(host, rule)) return true;
  const [, name = "", port] = /^\[?(.+?)\]?(?::(\d+))?$/.exec(rule) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  return host === name || host.endsWith(`.${name.replace(/^\*?\./, "")}`);
}

/**
 * The proxy for a URL, by the rules of Go, which users' settings are written for and npm's libraries do not follow: in
 * `NO_PROXY` a name covers its subdomains and an address may be a range, and loopback is never proxied.
 */
export function proxyFor(url: URL, environment: NodeJS.ProcessEnv): string | undefined {
  const read = (name: string): string => environment[name] || environment[name.toLowerCase()] || "";
  const proxy = read(url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY");
  const rules = [
    "localhost",
    "127.0.0.0/8",
    "::1",
    ...(read("NO_PROXY")
      .toLowerCase()
      .match(/[^,\s]+/g) ?? []),
  ];
  if (proxy === "" || rules.some((rule) => exempts(rule, url))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}
