import { connect } from "tsume-speed";
import { connectTo } from "./connectTo";

export const speed = connectTo<"speed">(connect);
