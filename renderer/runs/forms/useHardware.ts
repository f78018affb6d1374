import { create } from "zustand";
import type { HardwareInput } from "../../../main/api/contract";

/** The overrides belong to the machine, so every form shares them until the app closes. */
export const useHardware = create<HardwareInput>(() => ({}));
