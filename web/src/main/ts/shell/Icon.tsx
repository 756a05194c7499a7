/** Outlines on a 24-unit square. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  forward: "M9 5l7 7-7 7",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.7a2.5 2.5 0 113.7 2.2c-.8.5-1.2 1-1.2 1.7M12 16.8v.1",
  hint: "M9.5 17v-1.5C9.5 14 6.5 12.5 6.5 9a5.5 5.5 0 0111 0c0 3.5-3 5-3 6.5V17zM10 20.5h4",
  keyboard: "M3 6.5h18v11H3zM7 10.3v.1M10.3 10.3v.1M13.7 10.3v.1M17 10.3v.1M8 14h8",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  pause: "M8.5 5v14M15.5 5v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M7.5 4.5v15l12-7.5z",
  plus: "M5 12h14M12 5v14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  restart: "M4.5 4.5v5h5M4.7 9.5A8 8 0 114.5 15",
  settings: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  share: "M12 15V4M8 7.5l4-4 4 4M8 11H5v9h14v-9h-3",
  shuffle: "M3 7h3.5l8 10H21M3 17h3.5l2.2-2.8M12.3 9.8L14.5 7H21M18 4l3 3-3 3M18 14l3 3-3 3",
  stopwatch: "M12 6a7.5 7.5 0 100 15 7.5 7.5 0 000-15M12 13.5l3-3M9.5 3h5M12 3v3",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  /** Takes every tap of a quick series; see doubleTap.ts. */
  rapid?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, rapid, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      data-rapid={rapid || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
