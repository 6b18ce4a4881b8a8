import { pgBackend } from "@swale/backends";
import { expect, test } from "vitest";

test.for([
  ["mysql://me:secret@127.0.0.1/a", "must be a URL"],
  ["postgres://me:secret%zz@127.0.0.1/a", "percent-encoded"],
  ["host=127.0.0.1 password='secret", "must be a URL"],
  ["postgres://me:secret@127.0.0.1/a?sslmode=maybe", "must be one of"],
  ["postgres://me:secret@127.0.0.1:99999/a", "65535"],
  ["service=main password=secret", "no service file"],
])("%s is refused without its password", ([conn_str, message]) => {
  const open = () => pgBackend({ conn_str }, { environment: {} });
  expect(open).toThrow(message);
  expect(open).not.toThrow("secret");
});
