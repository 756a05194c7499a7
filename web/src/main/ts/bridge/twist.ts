import { connect } from "tsume-twist";
import { connectTo } from "./connectTo";
import type { Reply } from "./types";

export const twist = connectTo<"twist">(connect);

export type Params = Record<string, string | number | boolean>;

/** For the screens that still write their JSON by hand, whose callers name the type of each view. */
export const { send, trySend, useStored } = twist as unknown as {
  send<View>(screen: string, command: string, params?: Params): View;
  trySend<View>(screen: string, command: string, params?: Params): Reply<View>;
  useStored<View>(screen: string, command: string, params?: Params): View;
};
