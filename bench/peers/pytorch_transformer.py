"""A Transformer in PyTorch: the speed baseline of the spoofing study's encoders.

  pytorch_transformer.py BATCH_SIZE SECONDS     windows trained in a second of processor time

A window has 25 events of 33 columns. It passes through a dense layer, four post-norm encoder layers
and another dense layer, and is its own target.
"""

import json
import sys
import time

import torch
from torch import nn

batch_size, seconds = int(sys.argv[1]), float(sys.argv[2])
torch.set_num_threads(1)

encoder_layer = nn.TransformerEncoderLayer(d_model=64, nhead=4, dim_feedforward=256, dropout=0.0, batch_first=True)
network = nn.Sequential(nn.Linear(33, 64), nn.TransformerEncoder(encoder_layer, num_layers=4), nn.Linear(64, 33))
adam = torch.optim.Adam(network.parameters(), fused=True)
batch = torch.randn(batch_size, 25, 33)


def windows_per_second() -> float:
    start, steps = time.process_time(), 0
    while time.process_time() - start < seconds:
        adam.zero_grad()
        nn.functional.mse_loss(network(batch), batch).backward()
        adam.step()
        steps += 1
    return steps * batch_size / (time.process_time() - start)


windows_per_second()  # Warms up.
print(json.dumps({"parameters": sum(each.numel() for each in network.parameters()), "training": windows_per_second()}))
