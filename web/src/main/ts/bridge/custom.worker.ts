import { ask } from "tsume-custom";
import { serve } from "./serve";

serve(ask);
