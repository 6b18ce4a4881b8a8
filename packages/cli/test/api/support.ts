import { expect } from "vitest";
import { openFolder, SwaleError } from "../../src/api/index.ts";
import { folder, OFFLINE } from "../support/folder.ts";

/** Opens a test's folder through the API. Nothing of the user's settings gets in. */
export function open({ root }, { environment, ...options } = {}) {
  return openFolder(root, {
    environment: { PATH: process.env.PATH, HOME: root, ...OFFLINE, ...environment },
    ...options,
  });
}

export function opened(main, files = {}) {
  const site = folder({ "main.tf": main, ...files });
  return { ...site, api: open(site) };
}

export async function failureOf(call) {
  const error = await call.then(
    () => undefined,
    (fault) => fault,
  );
  expect(error).toBeInstanceOf(SwaleError);
  return error;
}

export const actionsOf = ({ changes }) => changes.map(({ action, address }) => `${action} ${address}`);

export const ROUNDS = `
resource "terraform_data" "first" {}
resource "terraform_data" "second" { for_each = toset([terraform_data.first.id]) }
`;
