#!/usr/bin/env bash
# Tests the page of `autotune report`, and the README's chart, in headless Chromium. Arguments go to pytest.
# CHROMIUM names a browser to use instead of Debian's.
set -euo pipefail
# shellcheck source=scripts/prerequisites.sh
source "$(dirname "${BASH_SOURCE[0]}")/prerequisites.sh"
cd "$root"

scripts/build.sh autotune
install_packages python3-venv
find_browser() { command -v chromium || command -v google-chrome || command -v chromium-browser; }
[[ -n ${CHROMIUM:-} ]] || find_browser >/dev/null || install_packages chromium fonts-dejavu-core
CHROMIUM=${CHROMIUM:-$(find_browser)} || fail "there is no Chromium here; install it, or set CHROMIUM to its path"
export CHROMIUM

environment=$build/report-test
if [[ ! -x $environment/bin/pytest || ! -x $environment/bin/playwright ]] ||
  ! "$environment/bin/python" -c 'import matplotlib' 2>/dev/null; then
  python3 -m venv "$environment"
  "$environment/bin/pip" install --quiet --disable-pip-version-check --no-compile pytest 'playwright==1.*' 'matplotlib==3.*'
fi
"$environment/bin/pytest" --quiet tests/cli "$@"
