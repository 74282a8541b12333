"""The seconds that pandas takes to read some CSV or Parquet files, with its default engines.

usage: pandas_read.py [--clock] FILE...
They are seconds of CPU, or with --clock on the clock. A CSV file that starts with a digit has no header. Its times are
left as text, and nothing is checked or stored.
"""

import sys
import time

import pandas as pd

now = time.perf_counter if "--clock" in sys.argv else time.process_time
paths = [argument for argument in sys.argv[1:] if argument != "--clock"]
if any(path.endswith(".parquet") for path in paths):
    import pyarrow.dataset  # Loaded now, so that loading is not timed.
    import pyarrow.parquet

start = now()
for path in paths:
    if path.endswith(".parquet"):
        pd.read_parquet(path)
        continue
    with open(path) as file:
        header = None if file.read(1).isdigit() else 0
    pd.read_csv(path, header=header)
print(now() - start)
