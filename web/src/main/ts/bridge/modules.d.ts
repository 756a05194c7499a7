/** The module that TeaVM compiles from Bridge.java. */
declare module "tsume-engine" {
  export interface KeyValues {
    canStore(): boolean;
    keys(): string[];
    get(key: string): string | null;
    put(key: string, value: string): boolean;
    remove(key: string): void;
  }

  /** Host.java says what each function is for. */
  export interface Host extends KeyValues {
    now(): number;
    ticks(): number;
    zoneMinutes(epochMillis: number): number;
    random(): number;
    reviewDueAt(instants: ArrayLike<number>, ratings: ArrayLike<number>): number;
  }

  export function connect(
    host: Host,
    unsaved: KeyValues,
  ): (screen: string, command: string, params: string[]) => string;
}

/** TwistBridge.java */
declare module "tsume-twist" {
  export { connect } from "tsume-engine";
}

/** CampaignBridge.java */
declare module "tsume-campaign" {
  export { connect } from "tsume-engine";
}

/** SpeedBridge.java */
declare module "tsume-speed" {
  export { connect } from "tsume-engine";
}

/** BackupBridge.java */
declare module "tsume-backup" {
  export { connect } from "tsume-engine";
}

/** The module that TeaVM compiles from CoachBridge.java. */
declare module "tsume-coach" {
  export function ask(screen: string, command: string, params: string[]): string;
}

/** ReaderBridge.java */
declare module "tsume-reader" {
  export function ask(screen: string, command: string, params: string[], pixels: Int32Array): string;
}

/** SearchBridge.java */
declare module "tsume-search" {
  export interface Asker {
    ticks(): number;
    tell(reply: string): void;
  }

  export function ask(screen: string, command: string, params: string[], asker: Asker): string;
}
