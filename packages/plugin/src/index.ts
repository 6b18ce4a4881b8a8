export type { PluginOptions } from "./options.ts";
export { pluginFactory } from "./plugin-provider.ts";
