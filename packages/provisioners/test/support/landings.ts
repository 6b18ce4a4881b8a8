/** Where files land, as the peers put them. The system tests check each row against OpenTofu on a real sshd. */
export const LOCAL = {
  "a.txt": "A",
  empty: "",
  "conf/x": "X",
  "conf/.hidden": "H",
  "conf/sub/y": "Y",
  "conf/none/": "",
};

export const REMOTE = { "etc/old": "before" };

const conf = (to) => ({ [`${to}/x`]: "X", [`${to}/.hidden`]: "H", [`${to}/sub/y`]: "Y", [`${to}/none/`]: "" });

export const LANDINGS = [
  { config: { source: "a.txt", destination: "etc/b.txt" }, adds: { "etc/b.txt": "A" } },
  { config: { source: "a.txt", destination: "etc/old" }, adds: { "etc/old": "A" } },
  { config: { source: "empty", destination: "zero" }, adds: { zero: "" } },
  { config: { content: "é\r\n", destination: "etc/ü ñ" }, adds: { "etc/ü ñ": "é\r\n" } },
  { config: { content: "", destination: "./zero" }, adds: { zero: "" } },
  { config: { source: "conf", destination: "etc" }, adds: conf("etc/conf") },
  { config: { source: "conf/", destination: "etc" }, adds: conf("etc") },
  { config: { source: "conf", destination: "new" }, adds: conf("new") },
  { config: { source: "conf", destination: "it's $(a) `b` \\ *" }, adds: conf("it's $(a) `b` \\ *") },
  // A final slash repeats the folder's name; it does not keep the source's.
  { config: { source: "a.txt", destination: "etc/" }, adds: { "etc/etc": "A" } },
  { config: { source: "a.txt", destination: "new/b.txt" }, adds: { new: "A" }, warns: "Create the folder first" },
  { config: { source: "a.txt", destination: "~/b.txt" }, adds: { "~": "A" }, warns: '"~" is not expanded' },
  { config: { content: "C", destination: "etc" }, adds: {}, fails: "directory" },
  { config: { content: "C", destination: "no/such/folder" }, adds: {}, fails: "no/such" },
];
