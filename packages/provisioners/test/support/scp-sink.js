// The receiving end of scp, so that the default tests need no OpenSSH. The system tests run the same cases on the real one.
import { existsSync, mkdirSync, readSync, statSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";

const flags = process.argv.slice(2);
const folders = [flags.pop()];
const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();
const accept = () => writeSync(1, "\0");

function refuse(reason) {
  writeSync(1, `\x01scp: ${reason}\n`);
  process.exit(1);
}

function read(size) {
  const bytes = Buffer.alloc(size);
  for (let done = 0; done < size;) {
    const count = readSync(0, bytes, done, size - done);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

function readLine() {
  const bytes = [];
  for (let [byte] = read(1); byte !== 10; [byte] = read(1)) bytes.push(byte);
  return Buffer.from(bytes).toString();
}

function receive(line) {
  if (line === "E") return folders.pop();
  const [, kind, mode, size, name] = /^([CD])(\d{4}) (\d+) ([^/]+)$/s.exec(line);
  const path = isFolder(folders.at(-1)) ? join(folders.at(-1), name) : folders.at(-1);
  if (kind === "D") {
    if (!isFolder(path)) mkdirSync(path);
    return folders.push(path);
  }
  writeFileSync(path, "", { mode: parseInt(mode, 8) });
  accept();
  return writeFileSync(path, read(Number(size) + 1).subarray(0, -1));
}

if (flags.includes("-d") && !isFolder(folders[0])) refuse(`${folders[0]}: Not a directory`);
for (accept(); ; accept()) {
  try {
    receive(readLine());
  } catch (fault) {
    refuse(fault.message);
  }
}
