import { ask } from "tsume-coach";

addEventListener("message", ({ data: [command, params] }: MessageEvent<[string, string[]]>) => {
  postMessage(ask(command, params));
});
