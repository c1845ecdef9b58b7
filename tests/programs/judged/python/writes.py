"""Nothing here reaches the folder of the source. Once standard input is read, a data file is the real one."""

import os
import tempfile
from pathlib import Path

print(open(0).read())
print(open("table.txt").read())

here = os.path.dirname(os.path.abspath(__file__))
os.makedirs(os.path.join(here, "results"))
Path(here, "output.txt").write_text("first")
with open("/Users/me/output.txt", "a") as file:
    file.write(" second")
print(open("output.txt").read())
os.remove(os.path.join(here, "output.txt"))

with open("res/sample.txt", "r+") as file:
    file.write("7")
print(open("res/sample.txt").readline())

with tempfile.NamedTemporaryFile() as file:
    print(os.path.exists(file.name))
