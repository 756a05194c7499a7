import { LinkButton } from "./Button";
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
        <LinkButton label={t("badLink.wayOn")} primary href={wayOn} />
      </div>
    </div>
  );
}
