// The page's side of the worker. Whatever goes wrong in it, the next request gets a new one.
import type { Checked, Opened, Reply, Request } from "./protocol";

declare const WORKER_SOURCE: string;

const MAX_SECONDS: number = 60;

export class Engine {
  private readonly script: string = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  open(bytes: Uint8Array): Promise<Opened> {
    return this.ask({ open: bytes });
  }

  check(listing: string): Promise<Checked> {
    return this.ask({ check: listing });
  }

  private ask(request: Request): Promise<Opened & Checked> {
    const answer = this.queue.then(() => this.send(request)).then((reply: Reply): Opened & Checked => {
      if ("answer" in reply) return reply.answer;
      this.worker?.terminate();
      this.worker = undefined;
      return { findings: [{ severity: "error", message: `the work was stopped: ${reply.crash}`, line: 0, column: 0 }] };
    });
    this.queue = answer;
    return answer;
  }

  private send(request: Request): Promise<Reply> {
    const worker = (this.worker ??= new Worker(this.script));
    let timer: number;
    return new Promise<Reply>((resolve) => {
      timer = window.setTimeout(() => resolve({ crash: `it took over ${MAX_SECONDS} seconds` }), MAX_SECONDS * 1000);
      worker.onmessage = (event: MessageEvent<Reply>): void => resolve(event.data);
      worker.onerror = (event: ErrorEvent): void => resolve({ crash: event.message });
      worker.postMessage(request);
    }).finally(() => clearTimeout(timer));
  }
}
