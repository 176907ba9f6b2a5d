"""What pyproject.toml cannot say: the icons and the rendered manual go inside the package."""

import runpy

from setuptools import find_namespace_packages, setup

PACKAGE = "orangecontrib.orngtext"
FOLDERS = "icons", "doc/help", "doc/help/widgets", "doc/help/images"
MAPPED = {f"{PACKAGE}.{folder.replace('/', '.')}": folder for folder in FOLDERS}

runpy.run_path("scripts/render_help.py", run_name="__main__")
setup(
    packages=[
        *find_namespace_packages(include=[PACKAGE, f"{PACKAGE}.*"], exclude=["*.__pycache__"]),
        *MAPPED,
    ],
    package_dir=MAPPED,
    package_data={"": ["*"]},
)
