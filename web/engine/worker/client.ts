import type { Problem } from "../errors";
import type { SimulateOptions } from "../job";
import type { Report } from "./runs";
import { type RemoteEngine, Thread } from "./thread";

export type { Design, Frame, Report } from "./runs";
export type { RemoteEngine };

/** The engine in a worker, shared by every widget of a page. A worker that fails is replaced at the next question. */
export class Connection {
  static readonly #shared = new Map<string | undefined, Connection>();

  readonly #machine: string | undefined;
  /** The open runs, by id. */
  readonly #runs = new Map<number, SimulateOptions>();
  #thread: Thread;
  /** Settles when the present thread has the open runs. */
  #restored: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /**
   * With `machine` it is a far smaller download, but offers only the calls of `runService`, for that machine with its
   * own step.
   */
  static shared(machine?: string): Connection {
    const connection = Connection.#shared.get(machine) ?? new Connection(machine);
    Connection.#shared.set(machine, connection);
    return connection;
  }

  /** A worker of its own, for work that may have to be stopped. */
  constructor(machine?: string) {
    this.#machine = machine;
    this.#thread = new Thread(machine);
  }

  get thread(): Thread {
    return this.#thread;
  }

  /** If the worker fails, `call` is put to a new one, but only once: it may itself be the cause. */
  ask<T>(call: (engine: RemoteEngine) => Promise<T>): Promise<T> {
    return this.#attempt(call).catch(() => this.#attempt(call));
  }

  /** Makes a run whose id outlives the worker, until it is released. */
  async open(options: SimulateOptions): Promise<Report | { problems: Problem[] }> {
    const report = await this.ask<Report | { problems: Problem[] }>((engine) => engine.open(options));
    if ("id" in report) this.#runs.set(report.id, options);
    return report;
  }

  release(id: number): void {
    this.#runs.delete(id);
    const thread = this.#thread;
    // If the worker has failed, the run has gone with it.
    this.#restored.then(() => thread.ask((engine) => engine.close(id))).catch(() => {});
  }

  /** Ends the worker at once and for good. Whatever still waits for it is rejected. */
  close(): void {
    this.#isClosed = true;
    this.#thread.end(new Error("The worker was stopped."));
  }

  async #attempt<T>(call: (engine: RemoteEngine) => Promise<T>): Promise<T> {
    if (this.#thread.failure && !this.#isClosed) {
      this.#thread = new Thread(this.#machine);
      const runs = [...this.#runs];
      this.#restored = this.#thread.ask((engine) => Promise.all(runs.map((run) => engine.reopen(...run))));
    }
    const thread = this.#thread;
    await this.#restored;
    return thread.ask(call);
  }
}
