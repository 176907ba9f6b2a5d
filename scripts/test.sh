#!/usr/bin/env bash
# Sets up all that is needed, then runs the tests. Arguments go to pytest.
set -euo pipefail
source "$(dirname "$0")/environment.sh"

prepare "$root/.venv" gui,dev
cd "$root"
exec .venv/bin/python -m pytest --numprocesses 2 "$@"
