import { ask } from "tsume-search";
import { serve, tell } from "./serve";

serve((screen, command, params) => ask(screen, command, params, { ticks: () => performance.now(), tell }));
