import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ReadingView } from "tsume-bridge";
import { askReader } from "../../bridge/askReader";
import type { ParamsOf, Problem, Reply } from "../../bridge/types";
import type { PageState } from "../../shell/pageState";
import { pixelsOf } from "./image";

export type Correction = Omit<ParamsOf<"screenshot", "mend">, "reading">;
export type Hints = Pick<ParamsOf<"screenshot", "read">, "box" | "board">;

/** What Java makes of an address with a reading. The last view stays until the next has come. */
export function useReadingView(address: PageState, attempt = 0): Reply<ReadingView> | undefined {
  const [reply, setReply] = useState<Reply<ReadingView>>();
  useLayoutEffect(
    () => (address.reading ? askReader("screenshot", "show", address, setReply) : undefined),
    [JSON.stringify(address), attempt],
  );
  return address.reading ? reply : undefined;
}

/** Reads an image as soon as it is there, unless it has a reading already, and again when asked. */
export function useReader(image: HTMLImageElement, reading: string | undefined, onRead: (reading: string) => void) {
  const [wanted, setWanted] = useState<Hints | undefined>(reading ? undefined : {});
  const [problem, setProblem] = useState<Problem>();

  function take(reply: Reply<{ reading: string }>) {
    setWanted(undefined);
    setProblem(reply.problem);
    if (reply.view) onRead(reply.view.reading);
  }

  useEffect(() => {
    if (!wanted) return;
    const pixels = pixelsOf(image);
    if (!pixels) return take({ problem: { key: "not-a-picture", details: [] } });
    const size = { width: image.naturalWidth, height: image.naturalHeight };
    return askReader("screenshot", "read", { ...size, ...wanted }, take, pixels);
  }, [wanted]);

  return {
    busy: wanted !== undefined,
    problem,
    read: setWanted,
    dismiss: () => setProblem(undefined),
    mend(correction: Correction) {
      if (reading) askReader("screenshot", "mend", { reading, ...correction }, take);
    },
  };
}
