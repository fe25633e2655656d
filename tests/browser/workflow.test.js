// The Pages workflow installs the browsers as a plain user, here with stand-ins for sudo and apt-get.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../../scripts/rig.js";

const NOBODY = 65534;
const STAND_INS = {
  uname: "echo Linux",
  sudo: 'THROUGH_SUDO=1 "$@"',
  "apt-get": '[ -n "$THROUGH_SUDO" ] && echo "apt-get $*" >&2',
};

/** Asks for WebKit on a machine that has nothing else on its PATH. */
function installWebKit(variables) {
  const folder = mkdtempSync(join(tmpdir(), "misstep-"));
  chmodSync(folder, 0o755);
  for (const [name, script] of Object.entries(STAND_INS)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  for (const name of ["bash", "env", "echo"]) symlinkSync(findProgram("", [name]), join(folder, name));
  copyFileSync("scripts/with-tools.sh", join(folder, "with-tools.sh"));
  const result = spawnSync("./with-tools.sh", ["webkit", "echo", "ran"], {
    cwd: folder,
    env: { PATH: folder, HOME: folder, ...variables },
    uid: process.getuid() === 0 ? NOBODY : undefined,
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  return result;
}

test("the Pages workflow installs what is missing through sudo", () => {
  const settings = readFileSync(".github/workflows/pages.yml", "utf8").matchAll(/^ +(MISSTEP_\w+): "(.*)"$/gm);
  const { stdout, stderr } = installWebKit(Object.fromEntries([...settings].map(([, name, value]) => [name, value])));
  assert.equal(stdout, "ran\n", stderr);
  assert.deepEqual(stderr.match(/(?<=^apt-get install .* )\S+$/gm), ["webkit2gtk-driver", "xvfb", "xauth"]);
});

test("anywhere else sudo is not used, and the command is named", () => {
  const { status, stderr } = installWebKit({});
  assert.equal(status, 1);
  assert.doesNotMatch(stderr, /^apt-get/m);
  assert.match(stderr, /sudo apt-get install webkit2gtk-driver xvfb xauth/);
});
