/** What the worker tells the page, as JSON text. The last three come from pysky/bridge/jobs.py. */
export type Message =
  | { type: "loading"; progress: number }
  | { type: "ready"; lock: string | null }
  | { type: "busy" }
  | { type: "died"; id: number | null; message: string }
  | { type: "progress"; id: number; done: number; total: number | null; soFar: unknown }
  | { type: "result"; id: number; value: unknown }
  | {
      type: "error";
      id: number | null;
      kind: "input" | "failed";
      message: import("../words/catalogue.js").Said;
      trace?: string;
    };
