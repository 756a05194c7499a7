import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

interface Look {
  label?: string;
  icon?: IconName;
  /** The step that the page suggests. */
  primary?: boolean;
}

export function Button({ label, icon, primary, children, ...button }: Look & ComponentProps<"button">) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} {...button}>
      {icon && <Icon name={icon} />}
      {label}
      {children}
    </button>
  );
}

export function LinkButton({ label, icon, primary, children, ...link }: Look & ComponentProps<"a">) {
  return (
    <a class={primary ? "button primary" : "button"} {...link}>
      {icon && <Icon name={icon} />}
      {label}
      {children}
    </a>
  );
}
