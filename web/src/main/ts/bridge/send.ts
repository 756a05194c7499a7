import { connect } from "tsume-engine";
import { connectTo } from "./connectTo";

export const { send, trySend, useStored } = connectTo<"engine">(connect);
