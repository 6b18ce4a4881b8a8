// The entry of the engine's bundle.
import { expose } from "comlink";
import { commands } from "./commands.ts";

expose(commands);
