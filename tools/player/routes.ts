/** What the server and the page agree on. */

export const ROUTES = { lua: "/lua32.wasm", bundle: "/bundle.zip", events: "/events" } as const;

/** Sent to the page whenever it changes, and on connecting. */
export interface BuildStatus {
  /** Names the bundle that is being served. It changes when the bundle does. */
  readonly version: string;
  readonly building: boolean;
  /** Why the latest build failed. The bundle before it is still served. */
  readonly problem?: string;
}
