import { notices } from "../bridge/connectTo";
import { IconButton } from "./Icon";
import { t } from "./text";

export function Notices() {
  return (
    <div role="alert">
      {notices.value.map((notice) => (
        <div key={notice} class="notice" data-notice={notice}>
          <span>{t(`notice.${notice}`)}</span>
          <IconButton
            icon="close"
            label={t("close")}
            onClick={() => {
              notices.value = notices.value.filter((other) => other !== notice);
            }}
          />
        </div>
      ))}
    </div>
  );
}
