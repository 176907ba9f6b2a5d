"""What pyproject.toml cannot say: icons/ and doc/ are installed inside the package."""

from setuptools import find_namespace_packages, setup

PACKAGE = "orangecontrib.orngtext"
MAPPED = {f"{PACKAGE}.icons": "icons"}

setup(
    packages=[*find_namespace_packages(include=[PACKAGE, f"{PACKAGE}.*"]), *MAPPED],
    package_dir=MAPPED,
    package_data={"": ["*"]},
)
