import { TileSetChoice } from "../shisen/board/TileSetChoice";
import { Dialog } from "./Dialog";
import { LazyBackup } from "./LazyBackup";
import { languageChoice } from "./language";
import { Segmented } from "./Segmented";
import { type Choice, motion, sound, theme } from "./settings";
import { t } from "./text";

const OWN_NAMES = { en: "English", ko: "한국어", ja: "日本語" };

function bind<Option extends string>(choice: Choice<Option>) {
  return { options: choice.options, value: choice.current.value, onChange: choice.set };
}

export function SettingsDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Segmented
        legend={t("language")}
        {...bind(languageChoice)}
        label={(option) => (option === "auto" ? t("option.auto") : OWN_NAMES[option])}
      />
      <Segmented legend={t("theme")} {...bind(theme)} label={(option) => t(`option.${option}`)} />
      <TileSetChoice />
      <Segmented legend={t("sound")} {...bind(sound)} label={(option) => t(`option.${option}`)} />
      <Segmented legend={t("motion")} {...bind(motion)} label={(option) => t(`option.${option}`)} />
      <div>
        <h3>{t("data")}</h3>
        <LazyBackup />
      </div>
    </Dialog>
  );
}
