import { runCommand } from "../commands/useCommand";
import { Button } from "../components/Button";

/** The ways out of an empty study. */
export function AddDebates() {
  return (
    <>
      <Button onPress={() => runCommand("addBenchmark")}>Add a benchmark</Button>
      <Button onPress={() => runCommand("addFiles")}>Add questions or debates</Button>
    </>
  );
}
