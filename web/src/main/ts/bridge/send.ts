import { signal } from "@preact/signals";
import { connect } from "tsume-engine";
import { host } from "./host";

export type Params = Record<string, string | number | boolean>;
type Notice = "blocked" | "full" | "damaged" | "newer";

export interface Problem {
  key: string;
  details: string[];
}

export type Reply<View> = { view: View; problem?: undefined } | { view?: undefined; problem: Problem };

/** Storage trouble that the player has not yet dismissed. */
export const notices = signal<Notice[]>([]);

const engine = connect(host);

export function paramItems(params: Params): string[] {
  return Object.entries(params).map(([name, value]) => `${name}=${value}`);
}

/** Gives a Java screen a command whose parameters come from the user, and so may be refused. */
export function trySend<View>(screen: string, command: string, params: Params = {}): Reply<View> {
  const reply: Reply<View> & { notices: Notice[] } = JSON.parse(engine(screen, command, paramItems(params)));
  if (reply.notices.length > 0) notices.value = [...notices.peek(), ...reply.notices];
  return reply;
}

/** Gives a Java screen a command that only a bug could get wrong. */
export function send<View>(screen: string, command: string, params: Params = {}): View {
  const reply = trySend<View>(screen, command, params);
  if (reply.problem) throw new Error(`${screen} refused ${command}: ${JSON.stringify(reply.problem)}`);
  return reply.view;
}
