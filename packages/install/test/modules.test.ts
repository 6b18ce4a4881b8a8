import { readdirSync } from "node:fs";
import { copyModule } from "@swale/install";
import { expect, test } from "vitest";
import { messages, TOFU } from "./site.ts";
import { zip } from "./support/archives.ts";
import { call, online } from "./support/online.ts";
import { registry, sha256 } from "./support/registry.ts";
import { redirect, serve, status } from "./support/server.ts";

const NET = ".terraform/modules/net";
const ARCHIVE = zip({ "main.tf": "# root", "release-1/sub/main.tf": "# sub" });

test("local modules are recorded as the peers record them", async () => {
  const { get, write, records } = await online(undefined);
  write("net/main.tf", call("../inner", "", "inner"));
  write("inner/main.tf", "");
  expect(await get(call("./net/../net/"))).toBe("");
  expect(records()).toEqual([
    { Key: "net", Source: "./net", Dir: "net" },
    { Key: "net.inner", Source: "../inner", Dir: "inner" },
  ]);
});

test("a registry's module comes with its own modules, and stays until its call changes or an upgrade", async () => {
  const server = await registry();
  const files = (text) => ({
    "a/main.tf": call("../b", "", "b"),
    "b/main.tf": call("acme/leaf/aws", "", "leaf") + text,
  });
  for (const version of ["1.0.0", "1.1.0", "2.0.0", "3.0.0-rc1"]) server.module("net", version, files(`# ${version}`));
  server.module("leaf", "1.0.0", { "main.tf": "" });
  const { get, records, read, load, write } = await online(server);
  const root = (version) => call("acme/net/aws//a", `version = "${version}"`);
  expect(await get(root("~> 1.0"))).toBe("");
  expect(records()).toEqual([
    { Key: "net", Source: `${TOFU}/acme/net/aws//a`, Version: "1.1.0", Dir: `${NET}/a` },
    { Key: "net.b", Source: "../b", Dir: `${NET}/b` },
    { Key: "net.b.leaf", Source: `${TOFU}/acme/leaf/aws`, Version: "1.0.0", Dir: `${NET}.b.leaf` },
  ]);
  server.requests.length = 0;
  expect([await get(root(">= 1.0")), server.requests]).toEqual(["", []]);
  expect(await get(root(">= 1.0"), { upgrade: true })).toBe("");
  expect(read(`${NET}/b/main.tf`)).toContain("# 2.0.0");

  write("main.tf", root("1.0.0"));
  expect(messages(load())).toMatch(/has changed its source or version.*swale init/);
  expect(await get(root("> 5.0"))).toContain('No version matches "> 5.0.0". The newest is 2.0.0');
  expect(await get(root("2.0.0"))).toBe("");
  expect(await get(call("acme/absent/aws"))).toContain("has no module acme/absent/aws");
});

test("calls of one package share its download, and each has a copy", async () => {
  const server = await registry();
  server.module("net", "1.0.0", "unused");
  server.routes["/m/acme/net/aws/1.0.0/download"] = { location: "../../../../../net.zip//release-*" };
  server.routes["/net.zip"] = ARCHIVE;
  const { get, read } = await online(undefined);
  expect(await get(["a", "b"].map((name) => call(`${server.host}/acme/net/aws//sub`, "", name)).join(""))).toBe("");
  expect(["a", "b"].map((name) => read(`.terraform/modules/${name}/release-1/sub/main.tf`))).toEqual([
    "# sub",
    "# sub",
  ]);
  expect(server.requests).toHaveLength(4);
});

test.for([
  ["acme/net/aws", `${TOFU}/acme/net/aws`],
  ["github.com/acme/net/a//b/?ref=v1", "git::https://github.com/acme/net.git//a/b?ref=v1"],
  ["github.com/acme/net.git", "git::https://github.com/acme/net.git"],
  ["bitbucket.org/acme/net", "git::https://bitbucket.org/acme/net.git"],
  ["git@example.test:acme/net.git//a?ref=x/y&depth=1", "git::ssh://git@example.test/acme/net.git//a?depth=1&ref=x%2Fy"],
  ["bucket.s3-eu-west-1.amazonaws.com/net.zip", "s3::https://s3-eu-west-1.amazonaws.com/bucket/net.zip"],
  ["hg::https://example.test/net", "hg::https://example.test/net"],
])("%s is what a peer has recorded as %s", async ([source, Source]) => {
  const { write, load } = await online(undefined);
  write("main.tf", call(source));
  write(`${NET}/main.tf`, "");
  expect(messages(load())).toContain("is not installed yet");
  write(".terraform/modules/modules.json", JSON.stringify({ Modules: [{ Key: "net", Source, Dir: NET }] }));
  expect(messages(load())).toBe("");
});

test.for([
  ["/net.zip", ""],
  ["/plain?a=%7e&archive=zip", ""],
  [`/net.zip//*/sub?checksum=sha256:${sha256(ARCHIVE)}`, "/release-1/sub"],
  ["/header//sub", "/release-1/sub"],
  ["/page", ""],
])("the URL %s gives the module", async ([path, subdir]) => {
  const { url, requests } = await serve({
    "/net.zip": ARCHIVE,
    "/plain": ARCHIVE,
    "/header": status(200, { "x-terraform-get": "/net.zip//release-1" }),
    "/page": '<html><meta content="./net.zip" name="terraform-get" /></html>',
  });
  const { get, records } = await online(undefined);
  expect(await get(call(url + path))).toBe("");
  expect(records()).toEqual([{ Key: "net", Source: url + path, Dir: NET + subdir }]);
  expect(["", "?a=%7e", "?terraform-get=1"]).toContain(requests[0].search);
});

test("a password from .netrc or the URL stays with its host, and out of messages", async () => {
  const elsewhere = await serve({ "/net.zip": ARCHIVE });
  const home = await serve({ "/net.zip": redirect(`${elsewhere.url}/net.zip`) });
  const { get, write, lines, load } = await online(undefined);
  write(".netrc", `machine ${home.host}\n login one\n password secret\ndefault login any password any`);
  expect(await get(call(`${home.url}/net.zip`))).toBe("");
  expect(await get(call(`https://two:secret@${home.host}/net.zip`))).toBe("");
  expect(home.requests.map(({ authorization }) => atob(authorization.slice(6)))).toEqual(["one:secret", "two:secret"]);
  expect(elsewhere.requests.map(({ authorization }) => authorization)).toEqual([undefined, undefined]);
  expect([await get(call(`https://two:secret@${home.host}/absent.zip?token=secret`)), ...lines].join()).toMatch(
    /^(?!.*secret).*404/s,
  );
  expect(load().diagnostics.map(({ subject }) => subject)).toEqual([undefined]);
});

test.for([
  [true, "Bearer hunter2"],
  [false, undefined],
])("with use_registry_credentials %s, a registry's archive is asked for with %s", async ([asked, authorization]) => {
  const [server, elsewhere] = [await registry(), await serve({ "/net": ARCHIVE })];
  server.module("net", "1.0.0", "");
  server.routes["/m/acme/net/aws/1.0.0/download"] = { location: "package?archive=no", use_registry_credentials: asked };
  server.routes["/m/acme/net/aws/1.0.0/package"] = redirect(`${elsewhere.url}/net`);
  const { get, read } = await online(server, `credentials "${TOFU}" { token = "hunter2" }`);
  expect(await get(call("acme/net/aws//release-1/sub"))).toBe("");
  expect(read(`${NET}/release-1/sub/main.tf`)).toBe("# sub");
  expect(server.requests.at(-1)).toEqual({
    path: "/m/acme/net/aws/1.0.0/package",
    search: "?archive=no",
    authorization,
  });
  expect(elsewhere.requests.map((each) => each.authorization)).toEqual([undefined]);
});

test("an S3 object is asked for with a signature", async () => {
  const { url, requests } = await serve({ "/bucket/a/net.zip": ARCHIVE });
  const { get, read } = await online(undefined, "", { AWS_ACCESS_KEY_ID: "id", AWS_SECRET_ACCESS_KEY: "secret" });
  expect(await get(call(`s3::${url}/bucket/a/net.zip?region=eu-west-1&version=7`))).toBe("");
  expect(read(`${NET}/main.tf`)).toBe("# root");
  expect(requests[0].search).toContain("versionId=7");
  expect(requests[0].authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=id\/\d+\/eu-west-1\/s3\//);
  expect(await get(call(`s3::${url}/bucket/absent.zip`))).toContain("S3 did not give bucket/absent.zip");
});

test("an archive or a folder comes from Cloud Storage, and no object's name leads out of the module", async () => {
  const objects = "/storage/v1/b/modules/o";
  const listed = { "net/": ["net/", "net/main.tf"], "out/": ["out/../main.tf"], "none/": [] };
  const list = (request, response) => {
    const names = listed[new URL(request.url, "http://127.0.0.1").searchParams.get("prefix")];
    response.end(JSON.stringify({ items: names.map((name) => ({ name, size: "1" })) }));
  };
  const { url, requests } = await serve({
    [objects]: list,
    [`${objects}/a%2Fnet.zip`]: ARCHIVE,
    [`${objects}/net%2Fmain.tf`]: "# folder",
    [`${objects}/out%2F..%2Fmain.tf`]: "# outside",
  });
  const { get, read } = await online(undefined, "", { STORAGE_EMULATOR_HOST: url });
  const from = (path) => get(call(`www.googleapis.com/storage/v1/modules/${path}`));
  expect([await from("a/net.zip#7"), read(`${NET}/main.tf`)]).toEqual(["", "# root"]);
  expect(requests[0].search).toBe("?alt=media&generation=7");
  expect([await from("a/net.zip//release-1/sub"), await from("net"), read(`${NET}/main.tf`)]).toEqual([
    "",
    "",
    "# folder",
  ]);
  expect(await from("out")).toContain("leaves the folder");
  expect(await from("none")).toContain("The bucket has nothing in none/");
  expect(await from("absent.zip")).toContain("404");
});

test.for([
  ["hg::https://HOST/net", "Mercurial"],
  ["gcs::https://HOST/net", "gcs::https://www.googleapis.com/storage/v1/BUCKET/PATH"],
  ["git::https://HOST/net.git?ref=--orphan=x", 'Its ref starts with "-"'],
  ["git::https://HOST/net.git?ref=a%00b", "control character"],
  ["git::https://HOST/net.git?depth=--bare", "whole number"],
  ["git::ssh://-v@HOST/net.git", 'Its user starts with "-"'],
  ["git::ssh://%2dV/net.git", 'Its host starts with "-"'],
  ["git::ssh://HOST/--help", 'Its path starts with "-"'],
  ["git::--version", "Invalid module source address"],
  ["git::ext://HOST/net", "A git URL must start with"],
  ["s3::https://HOST/bucket/folder", "a bucket and an archive"],
  ["https://HOST/net.zip//../..", "leaves the module's package"],
  ["https://HOST/net.zip//absent", 'no folder "absent"'],
  ["https://HOST/net.zip?archive=rar", "?archive= takes zip"],
  [`https://HOST/net.zip?checksum=${"0".repeat(64)}`, "has the sha256 checksum"],
  ["https://HOST/page", 'put "git::" before it'],
  ["https://HOST/loop", "points onward more than 10 times"],
  ["https://HOST/local", "a folder on this machine"],
  ["https://HOST/huge.zip", "larger than the limit of 2 GiB"],
  ["modules/net", 'did you mean "./modules/net"'],
])("the source %s is refused", async ([source, message]) => {
  const { host } = await serve({
    "/net.zip": ARCHIVE,
    "/page": "<html>",
    "/loop": status(200, { "x-terraform-get": "/loop" }),
    "/local": status(200, { "x-terraform-get": "file:///absent" }),
    "/huge.zip": status(200, { "content-length": 2 ** 32 }),
  });
  // With no PATH, a check that let a source through could not start git.
  const { get, leftIn } = await online(undefined, "", { PATH: "/absent" });
  expect(await get(call(source.replace("HOST", host)))).toContain(message);
  expect(leftIn(".terraform")).toEqual([]);
});

test("a module may not leave its package, call itself, or have a path for a name", async () => {
  const server = await registry();
  server.module("out", "1.0.0", { "main.tf": call("../../../own") });
  server.module("loop", "1.0.0", { "main.tf": call("acme/loop/aws") });
  const { get, write } = await online(server);
  write("own/main.tf", "");
  expect(await get(call("acme/out/aws", "", "../../x"))).toContain("Invalid module");
  expect(await get(call(`${server.url}/x.zip`, 'version = "1.0.0"'))).toContain("it has no versions");
  expect(server.requests).toEqual([]);
  expect(await get(call("acme/out/aws"))).toContain("escapes module package");
  expect(await get(call("acme/loop/aws"))).toContain("Module calls itself");
});

test("a module is copied into a folder that has no configuration, and overwrites nothing", async () => {
  const server = await registry();
  server.module("net", "1.0.0", { "example/main.tf": "# example", "example/notes": "theirs", "example/.hidden": "" });
  const [empty, used] = [await online(server), await online(server)];
  const copy = async ({ folders, config }, source = "acme/net/aws//example") =>
    messages(await copyModule(folders, source, config()));
  expect(await copy(empty)).toBe("");
  expect(readdirSync(empty.directory)).toEqual(["cli.tfrc", "main.tf", "notes", "trusted.pem"]);
  expect(await copy(empty)).toContain("already contains a configuration");
  used.write("notes", "ours");
  expect(await copy(used)).toContain('would overwrite "notes"');
  expect(await copy(used, "./")).toContain("That folder holds this one");
  expect([used.read("notes"), readdirSync(used.directory).length]).toEqual(["ours", 3]);
});

test("a folder named by its absolute path is linked, and may have modules of its own", async () => {
  const { get, write, directory } = await online(undefined);
  write("shared/main.tf", call("./inner", "", "inner"));
  write("shared/inner/main.tf", "");
  expect(await get(call(`${directory}/shared`))).toBe("");
});

// On Windows the link is a junction.
test("a link shows later edits, and its folder is left whole when the link is replaced", async () => {
  const { get, write, read, directory } = await online(undefined);
  for (const name of ["one", "two"]) write(`${name}/main.tf`, "");
  const linkTo = (name) => get(call(`${directory.replaceAll("\\", "/")}/${name}`));
  expect(await linkTo("one")).toBe("");
  write("one/main.tf", "# edited");
  expect(read(".terraform/modules/net/main.tf")).toBe("# edited");
  expect(await linkTo("two")).toBe("");
  expect([read(".terraform/modules/net/main.tf"), read("one/main.tf")]).toEqual(["", "# edited"]);
});

test.for([
  ["v1.2.0", "1.2.0"],
  ["1.2", "1.2.0"],
  ["v1.2+build", "1.2.0+build"],
])("a module version that is listed as %s is asked for as %s", async ([listed, asked]) => {
  const server = await registry();
  server.module("net", asked, { "main.tf": "" });
  server.routes["/m/acme/net/aws/versions"] = { modules: [{ versions: [{ version: listed }] }] };
  const { get, records } = await online(server);
  expect(await get(call("acme/net/aws", 'version = "~> 1.2"'))).toBe("");
  expect(records()[0].Version).toBe(asked);
});
