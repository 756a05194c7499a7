import { connect } from "tsume-twist";
import { connectTo } from "./connectTo";
import type { Reply } from "./types";

export type Params = Record<string, string | number | boolean>;

/** The twist screens still write their JSON by hand, so their callers name the type of each view. */
export const { send, trySend, useStored } = connectTo(connect) as unknown as {
  send<View>(screen: string, command: string, params?: Params): View;
  trySend<View>(screen: string, command: string, params?: Params): Reply<View>;
  useStored<View>(screen: string, command: string, params?: Params): View;
};
