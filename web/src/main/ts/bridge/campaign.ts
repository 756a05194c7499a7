import { connect } from "tsume-campaign";
import { connectTo } from "./connectTo";

export const campaign = connectTo<"campaign">(connect);
