import { signal } from "@preact/signals";
import type { Modules, Notice, Notices } from "tsume-bridge";
import type { connect } from "tsume-engine";
import { host, unsaved } from "./host";
import { type CommandOf, type ParamsArgument, paramItems, type Reply, type ScreenOf, type ViewOf } from "./types";
import { useFresh } from "./useFresh";

/** Storage trouble that the player has not yet dismissed. */
export const notices = signal<Notice[]>([]);

/** Each module tells of the same trouble. */
const told = new Set<Notice>();

function tell(notice: Notice): void {
  if (!told.has(notice)) notices.value = [...notices.peek(), notice];
  told.add(notice);
}

/** Makes the functions that give commands to the screens of a module on this page. */
export function connectTo<Module extends keyof Modules>(start: typeof connect) {
  const module = start(host, unsaved);

  /** For a command whose parameters come from the user, and so may be refused. */
  function trySend<Screen extends ScreenOf<Module>, Command extends CommandOf<Screen>>(
    screen: Screen,
    command: Command,
    ...[params]: ParamsArgument<Screen, Command>
  ): Reply<ViewOf<Screen, Command>> {
    const reply: Reply<ViewOf<Screen, Command>> & { storage: Notices } = JSON.parse(
      module(screen, command, paramItems(params)),
    );
    reply.storage.notices.forEach(tell);
    return reply;
  }

  /** For a command that only a bug could get wrong. */
  function send<Screen extends ScreenOf<Module>, Command extends CommandOf<Screen>>(
    screen: Screen,
    command: Command,
    ...params: ParamsArgument<Screen, Command>
  ): ViewOf<Screen, Command> {
    const reply = trySend(screen, command, ...params);
    if (reply.problem) throw new Error(`${screen} refused ${command}: ${JSON.stringify(reply.problem)}`);
    return reply.view;
  }

  /** Like `send`, for a view of stored data that must be kept up to date. */
  function useStored<Screen extends ScreenOf<Module>, Command extends CommandOf<Screen>>(
    screen: Screen,
    command: Command,
    ...params: ParamsArgument<Screen, Command>
  ): ViewOf<Screen, Command> {
    return useFresh(() => send(screen, command, ...params), JSON.stringify([screen, command, params]));
  }

  return { send, trySend, useStored };
}
