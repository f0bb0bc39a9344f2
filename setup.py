"Hands the requirements, extras and console scripts in `settings.ini` to setuptools."

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

config = ConfigParser()
config.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
settings = config["DEFAULT"]

setup(
    install_requires=settings["requirements"].split(),
    extras_require={
        key.removesuffix("_requirements"): settings[key].split() for key in settings if key.endswith("_requirements")
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
