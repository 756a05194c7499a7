import type { Modules, ProblemView } from "tsume-bridge";
import { queryEntries } from "../shell/query";

/** A screen of one TeaVM module, and one of that screen's commands. */
export type ScreenOf<Module extends keyof Modules> = keyof Modules[Module] & string;
type Screens = Modules[keyof Modules];
type Named<Among, Name> = Among extends unknown ? Among[Name & keyof Among] : never;
export type CommandOf<Screen> = keyof Named<Screens, Screen> & string;

export type ParamsOf<Screen, Command> = Named<Named<Named<Screens, Screen>, Command>, "params">;
export type ViewOf<Screen, Command> = Named<Named<Named<Screens, Screen>, Command>, "view">;

/** The parameters as a last argument, which can be left out where none is required. */
export type ParamsArgument<Screen, Command> =
  Record<never, never> extends ParamsOf<Screen, Command>
    ? [params?: ParamsOf<Screen, Command>]
    : [params: ParamsOf<Screen, Command>];

/** Why there is no view: Java refused the command, or its worker did not run. */
export type Problem = ProblemView | { key: "worker-failed"; details: [] };

export type Reply<View> = { view: View; problem?: undefined } | { view?: undefined; problem: Problem };

/** Parameters as Java takes them. */
export function paramItems(params: unknown): string[] {
  return queryEntries(params ?? {}).map((entry) => entry.join("="));
}
