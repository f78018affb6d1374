import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { contentId } from "../../debate/contentId";
import { writeWhole } from "../../formats/output/writeWhole";

/** One small file a record, replaced atomically, so that processes share the library without a lock. */
export class Records<T extends { ref: string }> {
  constructor(
    private readonly folder: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  async all(): Promise<T[]> {
    const names = await readdir(this.folder).catch(() => []);
    const records = await Promise.all(
      names.filter((name) => name.endsWith(".json")).map((name) => this.#read(join(this.folder, name))),
    );
    return records.filter((record) => record !== null);
  }

  get(ref: string): Promise<T | null> {
    return this.#read(this.#pathOf(ref));
  }

  async put(record: T): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await writeWhole(this.#pathOf(record.ref), [JSON.stringify(record)]);
  }

  delete(ref: string): Promise<void> {
    return rm(this.#pathOf(ref), { force: true });
  }

  #pathOf(ref: string): string {
    return join(this.folder, `${contentId(ref)}.json`);
  }

  /** A record can be made again, so an unreadable one counts as none. */
  #read(path: string): Promise<T | null> {
    return readFile(path, "utf8")
      .then((text) => this.schema.parse(JSON.parse(text)))
      .catch(() => null);
  }
}
