import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ModelLibrary } from "../../inference/ModelLibrary";
import { procedures } from "../procedures";
import { numberedQuestions, testEngine } from "../testing/testEngine";

const SECRET = "not-chosen";

/** Inputs of a JSON schema's shape with `text` for every string: each variant, and each optional field in turn. */
function inputsOf(schema, text: string, known: Record<string, string>): unknown[] {
  const of = (part) => inputsOf(part, text, known);
  const variants = schema.anyOf ?? schema.oneOf;
  if (variants) return variants.flatMap(of);
  if ("const" in schema || schema.enum) return schema.enum ?? [schema.const];
  if (schema.type === "array") return of(schema.items ?? {}).map((item) => [item]);
  if (schema.type === "boolean") return [true];
  if (schema.type === "null") return [null];
  if (/number|integer/.test(schema.type)) return [Math.max(schema.minimum ?? 0, 0) || 1];
  if (schema.type !== "object") return [text];
  const fields = Object.entries(schema.properties ?? {}).map(([key, part]) => ({
    key,
    values: key in known ? [known[key], text] : of(part),
  }));
  const least = Object.fromEntries(
    fields.filter(({ key }) => schema.required?.includes(key)).map(({ key, values }) => [key, values[0]]),
  );
  return [least, ...fields.flatMap(({ key, values }) => values.map((value) => ({ ...least, [key]: value })))];
}

/** Notes each file or program call that mentions the secret. No program starts, and no request leaves. */
function watchTheMachine(): string[] {
  const reached: string[] = [];
  for (const module of [fs, fs.promises, childProcess]) {
    for (const [name, real] of Object.entries(module)) {
      if (typeof real !== "function" || /^[A-Z_]/.test(name)) continue;
      const watched = (...args) => {
        const paths = args.slice(0, /^(write|append)/.test(name) ? 1 : 2).flat();
        if (paths.some((path) => /string|object/.test(typeof path) && `${path}`.includes(SECRET)))
          reached.push(`${name}(${paths})`);
        if (module === childProcess) throw new Error("No program may start in this test.");
        return real.apply(module, args);
      };
      module[name] = Object.assign(watched, real);
      onTestFinished(() => {
        module[name] = real;
      });
    }
  }
  syncBuiltinESMExports();
  vi.stubGlobal("fetch", () => Promise.reject(new Error("No request may leave this test.")));
  return reached;
}

test("no field of any procedure, a model's included, leads to a path that the user did not choose", async () => {
  const { engine, call, folder, importDebates, debates } = await testEngine("real");
  vi.stubEnv("MOOT_HOME", join(folder, "home"));
  vi.spyOn(ModelLibrary.prototype, "hardware").mockResolvedValue({
    ...{ backend: "cpu", gpus: [], vramBytes: 0, ramBytes: 8e9, unifiedMemory: false, cores: 1 },
  });
  await importDebates(
    numberedQuestions(2).map((one) => ({
      ...one,
      rounds: [
        ["1", "2"],
        ["1", "1"],
      ],
    })),
  );
  const [{ id: debate }] = await debates();
  const path = join(folder, `${SECRET}.gguf`);
  fs.writeFileSync(path, "GGUF");
  const reached = watchTheMachine();

  const climb = `../../${SECRET}.gguf`;
  const accepted = new Set<string>();
  for (const [name, { input }] of Object.entries(procedures)) {
    const schema = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
    for (const text of [path, pathToFileURL(path).href, climb, `sha256:/${climb}`, `hf:a/b/${climb}`]) {
      for (const attempt of inputsOf(schema, text, { debate })) {
        if (!input.safeParse(attempt).success) continue;
        accepted.add(name);
        await engine.call(name, attempt).catch(() => {});
        for (const { id: job } of await call("jobs.list", {})) {
          // A job finds its files first; a training need not be seen through.
          await Promise.race([call("jobs.wait", { job }), setTimeout(50)]);
          await call("jobs.dismiss", { job });
        }
        expect(reached, `${name} ${JSON.stringify(attempt)}`).toEqual([]);
      }
    }
  }
  expect([...accepted]).toEqual(
    expect.arrayContaining(["models.add", "models.remove", "runs.start", "methods.replay", "export.file"]),
  );

  // The watch would have seen it, and a file chosen for reading cannot be written.
  const { handle: file } = engine.grant(path, "read");
  await expect(call("study.saveCopy", { file })).rejects.toThrow(/Choose it again/);
  expect(reached).toEqual([]);
  await expect(call("models.add", { file })).rejects.toThrow(/truncated/);
  expect(reached).not.toEqual([]);
}, 180_000);
