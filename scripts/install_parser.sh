#!/usr/bin/env bash
# Adds spaCy and conda-forge's small English model to the tests' environment. Needs micromamba.
set -euo pipefail
source "$(dirname "$0")/environment.sh"

prepare "$root/.venv" gui,dev
install_into "$root/.venv" --editable "$root[parse]"
packages=$("$root/.venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
[ -d "$packages/en_core_web_sm" ] && exit

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
micromamba create --yes --quiet --no-deps --prefix "$work/model" --channel conda-forge \
    spacy-model-en_core_web_sm=3.8.0 >/dev/null
find "$work/model" -maxdepth 4 -name 'en_core_web_sm*' -prune -exec cp -r {} "$packages" \;
