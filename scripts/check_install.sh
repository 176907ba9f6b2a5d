#!/usr/bin/env bash
# Installs a wheel, an sdist and the git URL, each in a clean environment outside the checkout,
# and runs the main job and F1 help from it. The wheel's environment also runs the tests on PyQt5.
set -euo pipefail
source "$(dirname "$0")/environment.sh"

prepare "$root/.venv" gui,dev
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$root/.venv/bin/uv" build --quiet --python "$root/.venv/bin/python" --out-dir dist "$root"

check() {
    echo "== $1"
    new_environment "$work/$1"
    install_into "$work/$1" "${@:2}"
    "$1/bin/orngtext" --save "$1.png"
    test -s "$1.png"
    "$1/bin/python" "$root/scripts/check_canvas.py"
}

check sdist "$(echo dist/*.tar.gz)[gui]"
check git "Orange3-OrngText[gui] @ git+file://$root"
wheel=$(echo dist/*.whl)
# With PyQt5 5.15.13, Orange itself crashes as it starts, in QApplication.arguments().
check wheel "$wheel" PyQt5==5.15.11 PyQtWebEngine

echo "== PyQt5"
install_into "$work/wheel" "$wheel[dev]"
cd "$root"
QT_API=pyqt5 "$work/wheel/bin/python" -m pytest --quiet --numprocesses 2 tests/widgets tests/workflows
