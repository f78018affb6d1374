import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { catalogue } from "../../models/catalogue";
import type { ModelIdentity } from "../debate/call";
import { contentId } from "../debate/contentId";
import type { Task } from "../debate/progress";
import { messageOf, UserError } from "../debate/UserError";
import type { Card } from "../moderation/card";
import { isEndpoint } from "./endpoint/Endpoint";
import { Endpoints } from "./endpoint/Endpoints";
import { fitOf, type Hardware } from "./Hardware";
import { finalNormOf, readCard } from "./library/adapterCard";
import { examine, inspectGguf, nameOf, partsOf, sha256Of, stampOf } from "./library/ggufFiles";
import { HuggingFace, parseUri } from "./library/HuggingFace";
import { type ModelFile, ModelRecord } from "./library/ModelRecord";
import { expectedHash, obtainModel } from "./library/obtainModel";
import { Records } from "./library/Records";
import { adapterMismatch } from "./local/adapterMismatch";
import type { ModelEntry } from "./ModelEntry";
import { mootHome } from "./mootHome";
import { detectHardware } from "./openLlama";

export interface LibraryOptions {
  /** Models go in its `models` subfolder. Default: `MOOT_HOME`, else the user's data folder. */
  directory?: string;
  /** Default: `HF_ENDPOINT`, else huggingface.co. */
  endpoint?: string;
}

const listingOf = (ref: string) => catalogue.find((model) => model.ref === ref);
const isAdded = (ref: string) => ref.startsWith("sha256:");

/** The models and adapters on this machine, those that it can fetch, and its endpoints. */
export class ModelLibrary {
  readonly endpoints: Endpoints;
  readonly #folder: string;
  readonly #records: Records<ModelRecord>;
  readonly #hub: HuggingFace;
  #hardware?: Promise<Hardware>;

  constructor({ directory, endpoint }: LibraryOptions = {}) {
    this.#folder = resolve(directory ?? mootHome(), "models");
    this.#records = new Records(join(this.#folder, "records"), ModelRecord);
    this.endpoints = new Endpoints(join(this.#folder, "endpoints"));
    this.#hub = new HuggingFace(endpoint);
  }

  hardware(): Promise<Hardware> {
    this.#hardware ??= detectHardware();
    return this.#hardware;
  }

  async list(): Promise<ModelEntry[]> {
    const own = (await this.#records.all()).map(({ ref }) => ref).filter((ref) => !listingOf(ref));
    const files = [...catalogue.map(({ ref }) => ref), ...own].map((ref) => this.#entry(ref));
    return [...(await Promise.all(files)), ...(await this.endpoints.list())];
  }

  /** Registers a GGUF where it lies. Adding it again costs nothing while it is unchanged. */
  async add(path: string, task: Task = {}): Promise<ModelEntry> {
    const [first = path] = partsOf(resolve(path));
    const stamp = await stampOf(first);
    const known = (await this.#records.all()).find(
      ({ file }) => file?.path === first && file.stamp === stamp,
    );
    if (known) return this.#entry(known.ref);
    const file = await examine(first, task);
    const ref = `sha256:${file.sha256}`;
    await this.#records.put({ ref, file }).catch((error) => this.#explain(error));
    return this.#entry(ref);
  }

  /** Deletes what the library downloaded for `ref`. A file that the user added is only forgotten. */
  async remove(ref: string): Promise<void> {
    if (isEndpoint(ref)) return this.endpoints.remove(ref);
    await this.#locked(ref, {}, async () => {
      await this.#records.delete(ref);
      await rm(this.#folderOf(ref), { recursive: true, force: true });
    });
  }

  /** Downloads a catalogue name or an `hf:` URI, resuming an earlier attempt. Does nothing if it is here. */
  async fetch(ref: string, task: Task = {}): Promise<ModelEntry> {
    if (isEndpoint(ref)) return this.endpoints.entry(ref);
    await this.#ensure(ref, task);
    return this.#entry(ref);
  }

  async identify(ref: string): Promise<ModelIdentity> {
    if (isEndpoint(ref)) return this.endpoints.identify(ref);
    const file = await this.#current(ref);
    if (!file) throw unavailable(ref);
    if (!isAdded(ref)) return { name: displayName(ref, file), sha256: file.sha256, source: ref };
    // A copy of a model that can be fetched goes by that model's name.
    const source =
      catalogue.find((model) => "checkpoint" in model && model.checkpoint.sha256 === file.sha256)?.ref ??
      (await this.#records.all()).find((r) => !isAdded(r.ref) && r.file?.sha256 === file.sha256)?.ref ??
      null;
    return { name: displayName(source ?? ref, file), sha256: file.sha256, source };
  }

  /** Rejects, with the remedy, unless this model can be used here. It contacts nothing. */
  async require(model: ModelIdentity): Promise<void> {
    await (isEndpoint(model.source) ? this.endpoints.find(model) : this.locate(model));
  }

  /** The path of the file with this hash. It never downloads: a study from elsewhere may name anything. */
  async locate({ name, sha256, source }: ModelIdentity): Promise<string> {
    for (const record of await this.#records.all()) {
      const file = record.file?.sha256 === sha256 ? await this.#verified(record) : null;
      if (file) return file.path;
    }
    const wanted = `${name} (SHA-256 ${sha256.slice(0, 12)}…)`;
    if (source && (await this.#current(source))) {
      throw new UserError(`The ${source} here is a different file from ${wanted}. Add the original GGUF.`);
    }
    const remedy = source ? `Download ${source}, or add` : "Add";
    throw new UserError(`${wanted} is not on this machine. ${remedy} its GGUF file to the model library.`);
  }

  /** Refuses an adapter whose shapes or card name another base. Returns its card, if it has one. */
  async checkAdapter(model: ModelIdentity, adapter: ModelIdentity): Promise<Card | undefined> {
    const [modelPath, adapterPath] = [await this.locate(model), await this.locate(adapter)];
    const header = await inspectGguf(adapterPath);
    const card = await readCard(adapterPath);
    const mismatch =
      header.kind !== "adapter"
        ? "it is a whole model"
        : card?.tuning && card.tuning.fingerprint !== (await finalNormOf(modelPath))?.fingerprint
          ? `its card says that it was trained on ${card.tuning.checkpoint}`
          : adapterMismatch(await inspectGguf(modelPath), header);
    if (mismatch) throw new UserError(`${adapter.name} is no adapter for ${model.name}: ${mismatch}.`);
    return card;
  }

  async #ensure(ref: string, outer: Task): Promise<void> {
    if (await this.#current(ref)) return;
    const listing = listingOf(ref);
    if (!listing && !ref.startsWith("hf:")) throw unavailable(ref);
    if (!listing) parseUri(ref);

    await this.#locked(ref, outer, async (task) => {
      if (await this.#current(ref)) return;
      const folder = this.#folderOf(ref);
      const earlier = await this.#records.get(ref);
      // A finished download that is damaged or outdated must not pass for the real thing.
      if (earlier?.file) await this.#retire(earlier);
      await mkdir(folder, { recursive: true });
      await this.#records.put({ ref, file: null });
      try {
        const file = await obtainModel(this.#hub, listing ?? { uri: ref }, folder, task);
        await this.#records.put({ ref, file });
      } catch (error) {
        // With nothing to resume, a mistyped URI should leave no row behind.
        if (!(await readdir(folder, { recursive: true })).some((name) => name.includes("."))) {
          await rm(folder, { recursive: true });
          await this.#records.delete(ref);
        }
        throw error;
      }
    });
  }

  /** The file that `ref` stands for, if it is here. A catalogue name may have stood for another in an older Moot. */
  async #current(ref: string): Promise<ModelFile | null> {
    const file = await this.#verified(await this.#records.get(ref));
    const listing = listingOf(ref);
    const expected = file && listing && (await expectedHash(listing));
    return expected && expected !== file.sha256 ? null : file;
  }

  /** Frees a name's folder. Studies may still name an intact file by its hash, so that is kept as an added one. */
  async #retire(record: ModelRecord): Promise<void> {
    const file = await this.#verified(record);
    if (file) {
      const ref = `sha256:${file.sha256}`;
      const path = join(this.#folderOf(ref), `${record.ref}-${file.sha256.slice(0, 6)}.gguf`);
      await mkdir(dirname(path), { recursive: true });
      await rename(file.path, path);
      await this.#records.put({ ref, file: { ...file, path } });
    }
    await rm(this.#folderOf(record.ref), { recursive: true, force: true });
  }

  /** The record's file, if it still has the recorded hash. Only a touched file is hashed again. */
  async #verified(record: ModelRecord | null): Promise<ModelFile | null> {
    if (!record?.file) return null;
    const stamp = await stampOf(record.file.path);
    if (stamp === null || stamp === record.file.changedStamp) return null;
    if (stamp === record.file.stamp) return record.file;
    const same = (await sha256Of(partsOf(record.file.path))) === record.file.sha256;
    const file = { ...record.file, ...(same ? { stamp } : { changedStamp: stamp }) };
    await this.#records.put({ ref: record.ref, file }).catch((error) => this.#explain(error));
    return same ? file : null;
  }

  async #entry(ref: string): Promise<ModelEntry> {
    const listing = listingOf(ref);
    const record = await this.#records.get(ref);
    const file = await this.#current(ref);
    const known = record?.file;
    const sizeBytes = known?.sizeBytes ?? listing?.sizeBytes ?? 0;
    const lacking = isAdded(ref) ? "missing" : record && !known ? "partial" : "absent";
    return {
      ref,
      name: displayName(ref, known),
      description: listing?.description ?? (isAdded(ref) ? "Added from disk." : ref),
      sizeBytes,
      downloadBytes: listing && "checkpoint" in listing ? listing.checkpoint.downloadBytes : undefined,
      state: file ? "ready" : lacking,
      sha256: known?.sha256 ?? null,
      kind: known?.kind ?? (listing && "adapter" in listing ? "adapter" : "model"),
      fit: fitOf(sizeBytes, await this.hardware()),
      recommended: listing?.recommended ?? false,
    };
  }

  #folderOf(ref: string): string {
    return join(this.#folder, listingOf(ref) ? ref : `hf-${contentId(ref)}`);
  }

  async #locked(ref: string, task: Task, work: (task: Task) => Promise<void>): Promise<void> {
    const { withFolderLock } = await import("./library/withFolderLock");
    await withFolderLock(this.#folderOf(ref), task, work).catch((error) => this.#explain(error));
  }

  /** A full disk or a read-only folder is the user's to mend. */
  #explain(error: unknown): never {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UserError(`Cannot write to the model library in ${this.#folder}: ${messageOf(error)}`);
  }
}

function displayName(ref: string, file: ModelFile | null | undefined): string {
  return listingOf(ref) ? ref : nameOf(file?.path ?? ref);
}

function unavailable(ref: string): UserError {
  if (isAdded(ref)) return new UserError("That model's file has moved or changed. Add it again.");
  if (listingOf(ref) || ref.startsWith("hf:")) return new UserError(`${ref} is not downloaded yet.`);
  const names = catalogue.map((model) => model.ref).join(", ");
  return new UserError(
    `No model is called ${ref}. Give a GGUF file, an hf: URI, endpoint:NAME or one of: ${names}.`,
  );
}
