import type { z } from "zod";
import { UserError } from "../debate/UserError";
import { Engine, type EngineOptions } from "./Engine";
import type { Access } from "./FileGrants";
import { plainCause } from "./plainCause";
import { procedures } from "./procedures";

const byName = new Map<string, { input: z.ZodType; run(engine: Engine, input: unknown): unknown }>(
  Object.entries(procedures),
);

/** The only way into the engine, for the window and the command line alike. */
export function createEngine(options: EngineOptions) {
  const engine = new Engine(options);
  return {
    async call(name: string, input: unknown): Promise<unknown> {
      const procedure = byName.get(name);
      if (!procedure) throw new UserError(`The engine has no procedure named "${name}".`);
      const parsed = procedure.input.safeParse(input ?? {}, { error: plainCause });
      if (parsed.success) return procedure.run(engine, parsed.data);
      const causes = parsed.error.issues.map(({ path, message }) =>
        [path.join("."), message].filter(Boolean).join(": "),
      );
      throw new UserError(causes.join("\n"));
    },
    /** For paths that the user chose. The window's page must never reach this. */
    grant: (path: string, access: Access) => engine.files.grant(path, access),
    close: () => engine.close(),
  };
}
