"""Every way to open a file gives the run's input, and not the sample beside the source."""

import codecs
import fileinput
import io
import os
from pathlib import Path

NAME = "sample_input.txt"
print(open(NAME).read())
print(io.open(file=NAME, mode="r+").read())
print(Path(__file__).with_name(NAME).read_text())
print(codecs.open(NAME, encoding="utf-8").read())
print(*fileinput.input(NAME))
print(os.read(os.open(NAME, os.O_RDONLY), 100).decode())
print(open("C:\\Users\\me\\input.txt").read())
print((Path(__file__).parent / "res" / "words.csv").read_text())
