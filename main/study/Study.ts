import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { backup, DatabaseSync } from "@photostructure/sqlite";
import PQueue from "p-queue";
import { messageOf, UserError } from "../debate/UserError";
import { findTampering } from "./findTampering";
import { APPLICATION_ID, MIGRATIONS } from "./schema";

type Value = string | number | null;
type Database = InstanceType<typeof DatabaseSync>;

const BUSY = 5;
const CORRUPT = 11;
const PATIENCE_MS = 60_000;
const RETRY_MS = 25;

/** SQLite's primary result codes, in the user's terms. */
const CAUSES: Record<number, string> = {
  [BUSY]: "is busy: another program has been writing to it for a minute",
  8: "is read-only. Copy it to a folder that you can write to",
  10: "could not be read or written. Check that its disk is connected and has room",
  [CORRUPT]: "is damaged",
  13: "could not be written: the disk is full",
  14: "could not be opened. Check that its folder exists and that you may write to it",
  26: "is not a Moot study",
};

/** The connection to one study file. The other files of this folder read and write through it. */
export class Study {
  readonly path: string;
  readonly name: string;
  readonly readOnly: boolean;
  /** Called after each committed change. */
  onChange = () => {};
  readonly #location: string | URL;
  readonly #database: Database;
  readonly #statements = new Map<string, ReturnType<Database["prepare"]>>();
  readonly #waitingWrites = new PQueue({ concurrency: 1 });

  constructor(path: string, { create }: { create: boolean }) {
    this.name = basename(path);
    const exists = existsSync(path);
    if (!exists && !create) throw new UserError(`There is no study at ${path}.`);
    if (exists && statSync(path).isDirectory()) throw new UserError(`${path} is a folder, not a Moot study.`);
    this.readOnly = exists && !(isWritable(path) && isWritable(dirname(resolve(path))));
    // A write-ahead log needs a writable folder even for reading, unless the file is declared immutable.
    // That would hide what is still in a log, though.
    const immutable = this.readOnly && !existsSync(`${realpathSync(path)}-wal`);
    this.#location = immutable ? new URL(`${pathToFileURL(path)}?immutable=1`) : resolve(path);
    this.#database = this.#explained(
      () => new DatabaseSync(this.#location, { timeout: PATIENCE_MS, readOnly: this.readOnly }),
    );
    try {
      this.#prepareFile(create);
    } catch (error) {
      this.close();
      throw error;
    }
    this.path = realpathSync(path);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#explained(() => this.#statement(sql).all(...values) as Row[]);
  }

  /** One row at a time, for more than should be held at once. */
  *each<Row>(sql: string, ...values: Value[]): Generator<Row> {
    try {
      yield* this.#statement(sql).iterate(...values);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** The first column of every row. */
  column<Cell>(sql: string, ...values: Value[]): Cell[] {
    return this.all<Record<string, Cell>>(sql, ...values).flatMap((row) => Object.values(row).slice(0, 1));
  }

  run(sql: string, ...values: Value[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.#explained(() => this.#statement(sql).run(...values));
    return { changes: Number(changes), id: Number(lastInsertRowid) };
  }

  /** All of `work` is stored, or none of it. It must not await: jobs share this connection. */
  write<Result>(work: () => Result, { quiet = false } = {}): Result {
    if (this.#database.isTransaction) return work();
    this.#exec("begin immediate");
    return this.#commit(work, quiet);
  }

  /**
   * As `write`, but it leaves this thread free while another program, such as an import, holds the file.
   * Writes that wait are stored in the order they were asked for. `signal` ends only the waiting.
   */
  writeWhenFree<Result>(work: () => Result, signal?: AbortSignal): Promise<Result> {
    const deadline = performance.now() + PATIENCE_MS;
    return this.#waitingWrites.add(async () => {
      while (!this.#tryBegin()) {
        if (performance.now() > deadline) throw this.#explain({ errcode: BUSY });
        await setTimeout(RETRY_MS, undefined, { signal });
      }
      return this.#commit(work, false);
    });
  }

  /**
   * As `write`, for work that deletes debates; the file is then written anew, so that none of their text stays in it.
   * No other program may have it open: what that holds in memory would come to stand for other debates.
   */
  purge(work: () => void): void {
    this.#exec("pragma locking_mode = exclusive");
    try {
      if (!this.#tryBegin())
        throw new UserError(`${this.name} is open in another program or window. Close it there first.`);
      this.#commit(work, false);
      this.#compact();
    } finally {
      // The lock is let go at the next read.
      this.#exec("pragma locking_mode = normal; select 1 from sqlite_schema limit 1");
    }
  }

  /** Resolves once no write is waiting. */
  idle(): Promise<void> {
    return this.#waitingWrites.onIdle();
  }

  /** For what is derived, and can as well be stored later: it does nothing while another program holds the file. */
  writeIfFree(work: () => void): void {
    if (this.#tryBegin()) this.#commit(work, true);
  }

  /** Changes whenever another program commits to the file. */
  outsideVersion(): number {
    return this.#pragma("data_version");
  }

  /** Copies what is committed, off this thread. In one step, since any commit between steps would restart it. */
  async snapshot(path: string): Promise<void> {
    using reader = new DatabaseSync(this.#location, { timeout: PATIENCE_MS, readOnly: true });
    await backup(reader, path, { rate: 2 ** 31 - 1 });
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #compact(): void {
    try {
      this.#exec("vacuum; pragma wal_checkpoint(truncate)");
    } catch (error) {
      throw new UserError(
        `The debates are removed, but their text is still in the file: ${messageOf(error)}`,
      );
    }
  }

  #tryBegin(): boolean {
    try {
      this.#database.exec("pragma busy_timeout = 0; begin immediate");
      return true;
    } catch (error) {
      if (codeOf(error) === BUSY) return false;
      throw this.#explain(error);
    } finally {
      this.#exec(`pragma busy_timeout = ${PATIENCE_MS}`);
    }
  }

  #commit<Result>(work: () => Result, quiet: boolean): Result {
    try {
      const result = work();
      this.#exec("commit");
      if (!quiet) this.onChange();
      return result;
    } catch (error) {
      if (this.#database.isTransaction) this.#exec("rollback");
      throw error;
    }
  }

  #prepareFile(create: boolean): void {
    this.#exec("pragma trusted_schema = off; pragma foreign_keys = on");
    // In one transaction, as another program may be creating or migrating the file.
    this.#exec("begin");
    this.#refuseForeign(create);
    this.#exec("commit");
    if (!this.readOnly) this.#exec("pragma journal_mode = wal; pragma synchronous = full");
    if (this.#pragma("user_version") === MIGRATIONS.length) return;
    this.write(() => {
      for (const step of MIGRATIONS.slice(this.#pragma("user_version"))) this.#exec(step);
      this.#exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${MIGRATIONS.length}`);
    });
  }

  #refuseForeign(create: boolean): void {
    const format = this.#pragma("user_version");
    if (create && format === 0 && !this.get("select 1 from sqlite_schema limit 1")) return;
    if (this.#pragma("application_id") !== APPLICATION_ID || format < 1) {
      throw new UserError(`${this.name} is not a Moot study.`);
    }
    if (format > MIGRATIONS.length) {
      throw new UserError(`${this.name} was saved by a newer version of Moot. Update Moot to open it.`);
    }
    const tampering = this.#explained(() => findTampering(this.#database, format));
    if (tampering) throw new UserError(`${this.name} was not opened: ${tampering}.`);
  }

  #pragma(name: string): number {
    return this.column<number>(`pragma ${name}`)[0] ?? 0;
  }

  #exec(sql: string): void {
    this.#explained(() => this.#database.exec(sql));
  }

  #statement(sql: string) {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw this.#explain(error);
    }
  }

  #explain(error: unknown): unknown {
    const cause = CAUSES[/malformed JSON/.test(messageOf(error)) ? CORRUPT : codeOf(error)];
    return cause ? new UserError(`${this.name} ${cause}.`, { cause: messageOf(error) }) : error;
  }
}

const codeOf = (error: unknown) => Number((error as { errcode?: number }).errcode) & 0xff;

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
