import { ask } from "tsume-reader";
import { serve } from "./serve";

serve((screen, command, params, pixels = new Int32Array()) => ask(screen, command, params, pixels));
