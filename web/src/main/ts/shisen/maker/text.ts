import { translator } from "../../shell/language";
import messages from "./messages.json";

export const t = translator(messages);
