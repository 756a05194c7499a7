import { signal } from "@preact/signals";
import type { Notice, Notices } from "tsume-bridge";
import { connect } from "tsume-engine";
import { host } from "./host";
import { type CommandOf, type ParamsArgument, paramItems, type Reply, type ScreenOf, type ViewOf } from "./types";

/** Storage trouble that the player has not yet dismissed. */
export const notices = signal<Notice[]>([]);

const engine = connect(host);

/** Gives a Java screen a command whose parameters come from the user, and so may be refused. */
export function trySend<Screen extends ScreenOf<"engine">, Command extends CommandOf<Screen>>(
  screen: Screen,
  command: Command,
  ...[params]: ParamsArgument<Screen, Command>
): Reply<ViewOf<Screen, Command>> {
  const reply: Reply<ViewOf<Screen, Command>> & { storage: Notices } = JSON.parse(
    engine(screen, command, paramItems(params)),
  );
  if (reply.storage.notices.length > 0) notices.value = [...notices.peek(), ...reply.storage.notices];
  return reply;
}

/** Gives a Java screen a command that only a bug could get wrong. */
export function send<Screen extends ScreenOf<"engine">, Command extends CommandOf<Screen>>(
  screen: Screen,
  command: Command,
  ...params: ParamsArgument<Screen, Command>
): ViewOf<Screen, Command> {
  const reply = trySend(screen, command, ...params);
  if (reply.problem) throw new Error(`${screen} refused ${command}: ${JSON.stringify(reply.problem)}`);
  return reply.view;
}
