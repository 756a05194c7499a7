import { connect } from "tsume-twist";
import { connectTo } from "./connectTo";

export const twist = connectTo<"twist">(connect);
