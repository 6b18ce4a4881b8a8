export { csvdecode } from "./csv.ts";
export { jsondecode, jsonencode } from "./json.ts";
export * from "./text.ts";
export { yamldecode, yamlencode } from "./yaml/index.ts";
