import { ask } from "tsume-coach";
import { serve } from "./serve";

serve(ask);
