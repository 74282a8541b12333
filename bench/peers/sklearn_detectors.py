"""scikit-learn's one-class detectors on given latents, for checking scores and speed.

usage: sklearn_detectors.py FOLDER DETECTOR WIDTH NU SEED...
FOLDER holds `fitted` and `scored`, rows of 32-bit floats. For each seed it prints the CPU seconds, on one
thread, and the scores, which are higher for stranger rows.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
from sklearn.ensemble import IsolationForest
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import SGDOneClassSVM
from sklearn.pipeline import make_pipeline
from sklearn.svm import OneClassSVM
from threadpoolctl import threadpool_limits

WARM_UP_ROWS = 2000

folder, name, width, nu = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), float(sys.argv[4])
fitted, scored = (np.fromfile(folder / part, np.float32).reshape(-1, width) for part in ("fitted", "scored"))
gamma = 1 / (width * float(fitted.var(dtype=np.float64)))


def run(fitted: np.ndarray, scored: np.ndarray, seed: int) -> dict:
    detector = {
        "oc-svm": OneClassSVM(nu=nu),
        "oc-svm-nystroem": make_pipeline(
            Nystroem(gamma=gamma, n_components=100, random_state=seed), SGDOneClassSVM(nu=nu, random_state=seed)
        ),
        "isolation-forest": IsolationForest(random_state=seed),
    }[name]
    start = time.process_time()
    detector.fit(fitted)
    middle = time.process_time()
    scores = detector.score_samples(scored) if name == "isolation-forest" else detector.decision_function(scored)
    return {"fitSeconds": middle - start, "scoreSeconds": time.process_time() - middle, "scores": (-scores).tolist()}


with threadpool_limits(1):
    run(fitted[:WARM_UP_ROWS], scored[:WARM_UP_ROWS], 0)
    print(json.dumps([run(fitted, scored, int(seed)) for seed in sys.argv[5:]]))
