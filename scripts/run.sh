#!/usr/bin/env bash
# Sets up all that is needed, then opens a biplot: run.sh [DOCUMENTS] [--save PICTURE]
set -euo pipefail
source "$(dirname "$0")/environment.sh"

prepare "$root/.venv-run" gui
exec "$root/.venv-run/bin/orngtext" "$@"
