import { UserError } from "../debate/UserError";
import type { Client } from "./withEngine";

export async function noDebatesOf(client: Client, benchmark: string): Promise<UserError> {
  const { benchmarks } = await client.call("study.overview", {});
  const others = benchmarks.filter((name) => name !== benchmark).join(", ");
  return new UserError(
    `There are no debates of the benchmark "${benchmark}".${others && ` The study has: ${others}.`}`,
  );
}
