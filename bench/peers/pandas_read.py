"""The CPU seconds that pandas.read_csv takes over some files, with its default engine.

usage: pandas_read.py FILE...
A file that starts with a digit has no header. Times are left as text, and nothing is checked or stored.
"""

import sys
import time

import pandas as pd

start = time.process_time()
for path in sys.argv[1:]:
    with open(path) as file:
        header = None if file.read(1).isdigit() else 0
    pd.read_csv(path, header=header)
print(time.process_time() - start)
