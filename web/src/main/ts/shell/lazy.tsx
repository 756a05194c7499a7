import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ErrorPage } from "./ErrorPage";
import { t } from "./text";

/** A page whose code loads when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  return (props) => {
    const [loaded, setLoaded] = useState<{ Page: FunctionComponent<Props> } | "failed">();
    useLayoutEffect(() => {
      load().then(
        (Page) => setLoaded({ Page }),
        () => setLoaded("failed"),
      );
    }, []);
    if (loaded === "failed") return <ErrorPage message={t("loadFailed")} wayOn="./" />;
    return loaded ? <loaded.Page {...props} /> : null;
  };
}
