// Starts the Chromium that the system has.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launchChromium() {
  const executablePath =
    process.env.SPAWNITE_CHROMIUM ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath });
}
