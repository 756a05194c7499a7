import { useTitle } from "./hooks";
import { t } from "./text";

/** Says what is wrong with an address, and offers a way on. */
export function ErrorPage({ message, wayOn }: { message: string; wayOn: string }) {
  useTitle(t("badLink"));
  return (
    <div class="page stack">
      <h1>{t("badLink")}</h1>
      <p role="alert">{message}</p>
      <div class="row">
        <a class="button primary" href={wayOn}>
          {t("badLink.wayOn")}
        </a>
      </div>
    </div>
  );
}
