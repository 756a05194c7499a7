/** The module that TeaVM compiles from Bridge.java. */
declare module "tsume-engine" {
  /** Host.java says what each function is for. */
  export interface Host {
    now(): number;
    ticks(): number;
    zoneMinutes(epochMillis: number): number;
    random(): number;
    reviewDueAt(instants: ArrayLike<number>, ratings: ArrayLike<number>): number;
    canStore(): boolean;
    keys(): string[];
    get(key: string): string | null;
    put(key: string, value: string): boolean;
    remove(key: string): void;
  }

  export function connect(host: Host): (screen: string, command: string, params: string[]) => string;
}

/** The module that TeaVM compiles from CoachBridge.java. */
declare module "tsume-coach" {
  export function ask(screen: string, command: string, params: string[]): string;
}

/** The module that TeaVM compiles from CustomBridge.java. */
declare module "tsume-custom" {
  export function ask(screen: string, command: string, params: string[]): string;
}
